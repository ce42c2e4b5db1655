/** A little longer than SQLite's pause between syncs, so that a move does not wait for both. */
const EVERY_MS = 5;

/**
 * Lets in together the intents that arrive together. They then take each step of their way one after another, while
 * its code is in the processor's cache, and reach the store at once.
 */
export class Intake {
  private next: Promise<void> | undefined;
  private waiting = 0;
  private notBefore = 0;

  /** Callers go on in the order that they came. */
  turn(): Promise<void> {
    this.waiting++;
    return (this.next ??= new Promise((resolve) => {
      const open = () => {
        // An intent that came alone shows a quiet server, where a pause would only delay the next.
        this.notBefore = this.waiting > 1 ? performance.now() + EVERY_MS : 0;
        this.waiting = 0;
        this.next = undefined;
        resolve();
      };
      const pause = Math.round(this.notBefore - performance.now());
      if (pause > 0) setTimeout(open, pause);
      else setImmediate(open);
    }));
  }

  /** For what must not overtake the intents that are waiting. */
  afterWaiting(act: () => void): void {
    if (this.next) void this.next.then(act);
    else act();
  }
}

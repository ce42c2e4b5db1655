/** One wait at a time for a condition, which is tested whenever a message has arrived. */
export class Waiter {
  private waiting?: { isMet(): unknown; resolve(): void; reject(error: Error): void };
  private failure?: Error;

  until(isMet: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { isMet, resolve, reject };
      this.check();
    });
  }

  readonly check = (): void => {
    if (!this.waiting?.isMet()) return;
    this.waiting.resolve();
    this.waiting = undefined;
  };

  readonly fail = (error: Error): void => {
    this.failure ??= error;
    this.waiting?.reject(error);
  };
}

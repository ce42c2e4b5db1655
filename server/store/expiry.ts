export const SWEEP_EVERY_MS = 60_000;
/** Between the steps of a long sweep, moves have the store to themselves. */
export const NEXT_STEP_MS = 20;

/** Few enough that deleting or listing them delays no move noticeably. */
export const ROOMS_AT_ONCE = 200;

/** Removes expired rooms every minute, in steps. A step says whether there may be more to do. */
export class Sweeper {
  readonly #step: () => Promise<boolean>;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(step: () => Promise<boolean>) {
    this.#step = step;
    this.#sweepIn(SWEEP_EVERY_MS);
  }

  hurry(): void {
    this.#sweepIn(NEXT_STEP_MS);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #sweepIn(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#sweep(), ms).unref();
  }

  async #sweep(): Promise<void> {
    this.#timer = undefined;
    // A store reports its own failures.
    const hasMore = await this.#step().catch(() => false);
    if (this.#timer === undefined) this.#sweepIn(hasMore ? NEXT_STEP_MS : SWEEP_EVERY_MS);
  }
}

/** For a store whose step deletes a batch of rooms and gives how many it found. Returns the way to stop. */
export function startSweeping(deleteBatch: () => Promise<number>): () => void {
  const sweeper = new Sweeper(async () => (await deleteBatch()) === ROOMS_AT_ONCE);
  return () => sweeper.stop();
}

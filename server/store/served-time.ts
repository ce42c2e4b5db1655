import type { Store } from './store.ts';

/** Its name among the store's values. */
export const SERVED_TIME = 'served-time';

export const TICK_MS = 60_000;
/** After a longer wait for a tick, the machine was asleep or the store was away, and nobody could play. */
const LONGEST_TICK_MS = 2 * TICK_MS;
/** Releases 1.0 and 2.0 let a room expire this long after its last use. */
const RELEASED_LIFETIME_MS = 31 * 24 * 3_600_000;

/**
 * The time by which rooms expire. It runs only while a server does, whatever the date is. Each server moves it on once
 * a minute in the store, and goes on from there when it starts.
 */
export class ServedTime {
  readonly #clock: () => number;
  /** The reading at the last tick, and the clock's at that moment. */
  #last: { time: number; at: number } | undefined;

  /** `clock` runs evenly, and starts from the date. */
  constructor(clock: () => number) {
    this.#clock = clock;
  }

  get isKnown(): boolean {
    return this.#last !== undefined;
  }

  /** Until the store has been read, it is too early for any room to have expired. */
  readonly now = (): number => this.#timeAt(this.#clock());

  /** How far this time is behind the clock. */
  behindMs(): number {
    const at = this.#clock();
    return at - this.#timeAt(at);
  }

  /** Takes up the store's reading, which other nodes move on too, and which a restored store may have put back. */
  async read(store: Store): Promise<void> {
    const text = (await store.values())[SERVED_TIME];
    const stored = text === undefined ? await this.#startingPoint(store) : Number(text);
    const at = this.#clock();
    this.#last = { time: Math.min(Math.max(this.#timeAt(at), stored), stored + LONGEST_TICK_MS), at };
  }

  /** Writes only to a store that has no time yet, so that a command can delete rooms from one that is full. */
  async start(store: Store): Promise<void> {
    await this.read(store);
    await store.value(SERVED_TIME, () => String(this.now()));
  }

  async tick(store: Store): Promise<void> {
    await this.read(store);
    await store.replaceValue(SERVED_TIME, String(this.now()));
  }

  #timeAt(at: number): number {
    if (!this.#last) return Number.MIN_SAFE_INTEGER;
    return this.#last.time + Math.min(at - this.#last.at, LONGEST_TICK_MS);
  }

  /** An older release stored dates. Its time goes on from when a room was last used, leaving out any future date. */
  async #startingPoint(store: Store): Promise<number> {
    if (this.#last) return this.now();
    const date = this.#clock();
    const latest = await store.latestExpiry(date + RELEASED_LIFETIME_MS);
    return latest === undefined ? date : latest - RELEASED_LIFETIME_MS;
  }
}

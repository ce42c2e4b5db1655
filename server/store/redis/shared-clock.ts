import type { Commands } from './clients.ts';
import { keys } from './format.ts';

/** Clocks that differ by less than this are left as they are. */
const AGREED_MS = 100;
/** Nodes that have kept running are never this far apart. */
const SUSPENDED_MS = 500;
/** Once no node has run for this long, the next starts from Redis's date again. */
const REMEMBERED_MS = 3_600_000;

export interface SettableClock {
  now(): number;
  moveBy(ms: number): void;
}

/**
 * One node's deadlines are enforced by another, so all keep one clock, whatever their machines' dates. It starts from
 * Redis's date. If that jumps, the running nodes keep their time, and note the difference for those that start later.
 */
export class SharedClock {
  readonly #clock: SettableClock;
  #hasJoined = false;

  constructor(clock: SettableClock) {
    this.#clock = clock;
  }

  /** Sets this node's clock, once. That has to be before it has read any room. */
  async join(redis: Commands): Promise<void> {
    if (this.#hasJoined) return;
    const { aheadMs } = await this.#compare(redis);
    // In a cluster, several masters are checked at once.
    if (!this.#hasJoined) this.#clock.moveBy(-aheadMs);
    this.#hasJoined = true;
  }

  async keepInStep(redis: Commands): Promise<void> {
    const { offsetMs, aheadMs } = await this.#compare(redis);
    if (aheadMs < 0 && (await this.#wasSuspended(redis))) return this.#clock.moveBy(-aheadMs);
    await redis.set(keys.clockReading, this.#clock.now(), 'PX', REMEMBERED_MS);
    if (aheadMs !== 0) await redis.set(keys.clock, offsetMs + aheadMs, 'PX', REMEMBERED_MS);
    else if (offsetMs !== 0) await redis.pexpire(keys.clock, REMEMBERED_MS);
  }

  /** A clock stops while its machine is suspended. Only another node's reading tells that from a jump of Redis's date. */
  async #wasSuspended(redis: Commands): Promise<boolean> {
    return Number(await redis.get(keys.clockReading)) - this.#clock.now() > SUSPENDED_MS;
  }

  /** Gives the stored offset, and how far this node is ahead of the shared clock: 0 if the round trip could explain it. */
  async #compare(redis: Commands): Promise<{ offsetMs: number; aheadMs: number }> {
    const askedAt = this.#clock.now();
    const [date, offsetMs] = (await redis.readClock(keys.clock, [])) as [number, number];
    const oneWayMs = (this.#clock.now() - askedAt) / 2;
    const aheadMs = Math.round(askedAt + oneWayMs - (date + offsetMs));
    return { offsetMs, aheadMs: Math.abs(aheadMs) > AGREED_MS + oneWayMs ? aheadMs : 0 };
  }
}

interface Rate {
  burst: number;
  perMs: number;
}

/** Bounds the memory that a sender with many addresses can take. */
const MOST_KEYS = 50_000;

/** Token buckets by key. Each is one number, the time when it will be full again, and a full one is forgotten. */
export class Buckets<Key = string> {
  /** In the order of last use. */
  private readonly fullAt = new Map<Key, number>();
  private readonly rate: Rate;
  private readonly now: () => number;

  constructor(rate: Rate, now = () => performance.now()) {
    this.rate = rate;
    this.now = now;
  }

  get size(): number {
    return this.fullAt.size;
  }

  has(key: Key): boolean {
    return this.afterTaking(key, 1, this.now()) !== undefined;
  }

  /** Takes all that is asked for, or nothing. */
  take(key: Key, tokens = 1): boolean {
    const now = this.now();
    const fullAt = this.afterTaking(key, tokens, now);
    if (fullAt === undefined) return false;
    if (!this.fullAt.delete(key)) this.forget(now);
    this.fullAt.set(key, fullAt);
    return true;
  }

  private afterTaking(key: Key, tokens: number, now: number): number | undefined {
    const { burst, perMs } = this.rate;
    const refillMs = Math.max((this.fullAt.get(key) ?? now) - now, 0) + (tokens * perMs) / burst;
    return Math.round(refillMs) <= perMs ? now + refillMs : undefined;
  }

  private forget(now: number): void {
    for (const [key, fullAt] of this.fullAt) {
      if (fullAt > now && this.fullAt.size < MOST_KEYS) return;
      this.fullAt.delete(key);
    }
  }
}

import { limits } from '../../shared/limits.ts';
import type { Clock, Push } from '../rooms/live/dependencies.ts';
import type { Store } from '../store/store.ts';

/** Begins the names of the store's values that hold postponed pushes. */
export const POSTPONED_PUSH = 'postponed-push:';
/** For pushes that another node has left behind. */
const LOOK_EVERY_MS = 60_000;

export interface Delivery extends Push {
  /** A later push has a higher one. 0 for a push that was found in the store. */
  number: number;
  /** How often it has been postponed. */
  delays: number;
}

/** A postponed push, with its text in the store. */
export interface Kept {
  delivery: Delivery;
  dueAt: number;
  text: string;
}

interface Wait {
  dueAt: number;
  /** By room: only its latest news matters. */
  kept: Map<string, Kept>;
  cancel(): void;
}

export type ValueStore = Pick<Store, 'value' | 'values' | 'replaceValue' | 'deleteValue'>;

const nameOf = ({ message, subscription }: Push) => `${POSTPONED_PUSH}${message.code} ${subscription.endpoint}`;

/**
 * The pushes for subscriptions that have to wait. They are kept in the store, so that they outlast this node. Every
 * node times them all, and the one that takes a push out of the store sends it.
 */
export class Postponed {
  /** By endpoint. */
  private readonly waits = new Map<string, Wait>();
  private cancelLook: (() => void) | undefined;
  private isStopped = false;
  private readonly store: ValueStore;
  private readonly clock: Clock;
  private readonly onDue: (kept: Kept) => void;

  constructor(store: ValueStore, clock: Clock, onDue: (kept: Kept) => void) {
    this.store = store;
    this.clock = clock;
    this.onDue = onDue;
  }

  /** Times the pushes that are in the store, now and every minute. */
  async watch(): Promise<void> {
    // A store reports its own failures.
    const values = await this.store.values().catch(() => ({}));
    for (const [name, text] of Object.entries(values)) if (name.startsWith(POSTPONED_PUSH)) this.adopt(text);
    this.cancelLook = this.after(LOOK_EVERY_MS, () => void this.watch());
  }

  holds({ subscription }: Push): boolean {
    return this.waits.has(subscription.endpoint);
  }

  hasRoomFor(push: Push): boolean {
    return this.holds(push) || this.waits.size < limits.postponedSubscriptions;
  }

  /** It waits for longer if its subscription is waiting already. */
  async add(delivery: Delivery, waitMs: number): Promise<void> {
    const { subscription, message, number } = delivery;
    const { dueAt, kept } = this.waitUntil(subscription.endpoint, this.clock.now() + waitMs);
    if (number < (kept.get(message.code)?.delivery.number ?? 0)) return;
    const text = JSON.stringify({ delivery: { ...delivery, number: 0 }, dueAt });
    kept.set(message.code, { delivery, dueAt, text });
    await this.store.replaceValue(nameOf(delivery), text);
  }

  /** False if another node has taken it, or a later push has replaced it. */
  take({ delivery, text }: Kept): Promise<boolean> {
    return this.store.deleteValue(nameOf(delivery), text);
  }

  /** Pushes can still be added, for the next node. */
  stop(): void {
    this.isStopped = true;
    this.cancelLook?.();
    for (const wait of this.waits.values()) wait.cancel();
  }

  private adopt(text: string): void {
    const { delivery, dueAt } = JSON.parse(text) as Omit<Kept, 'text'>;
    const { kept } = this.waitUntil(delivery.subscription.endpoint, dueAt);
    if (!kept.has(delivery.message.code)) kept.set(delivery.message.code, { delivery, dueAt, text });
  }

  private waitUntil(endpoint: string, dueAt: number): Wait {
    const known = this.waits.get(endpoint);
    if (known && known.dueAt >= dueAt) return known;
    known?.cancel();
    const kept = known?.kept ?? new Map<string, Kept>();
    // The bound is for a time that was stored under a wrong date.
    const waitMs = Math.min(Math.max(dueAt - this.clock.now(), 0), limits.pushDelayMs);
    const cancel = this.after(waitMs, () => {
      this.waits.delete(endpoint);
      for (const due of kept.values()) this.onDue(due);
    });
    const wait = { dueAt, kept, cancel };
    this.waits.set(endpoint, wait);
    return wait;
  }

  private after(ms: number, action: () => void): () => void {
    return this.isStopped ? () => undefined : this.clock.after(ms, action);
  }
}

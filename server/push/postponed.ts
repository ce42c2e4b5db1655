import { limits } from '../../shared/limits.ts';
import type { Clock } from '../rooms/live/dependencies.ts';
import type { Push } from './push.ts';

interface Wait {
  /** By room: only its latest news matters. */
  pushes: Map<string, Push>;
  cancel(): void;
}

/** The pushes for subscriptions whose service has said to wait, until that time is up. */
export class Postponed {
  /** By endpoint. */
  private readonly waits = new Map<string, Wait>();
  private readonly clock: Clock;
  private readonly onDue: (push: Push) => void;

  constructor(clock: Clock, onDue: (push: Push) => void) {
    this.clock = clock;
    this.onDue = onDue;
  }

  /** Holds the push if its subscription is waiting, and says whether it is. */
  join(push: Push): boolean {
    const pushes = this.waits.get(push.subscription.endpoint)?.pushes;
    const { code } = push.message;
    if (push.number >= (pushes?.get(code)?.number ?? 0)) pushes?.set(code, push);
    return !!pushes;
  }

  /** False if there is no room for it. */
  add(push: Push, waitMs: number): boolean {
    const { endpoint } = push.subscription;
    const known = this.waits.get(endpoint);
    if (!known && this.waits.size >= limits.postponedSubscriptions) return false;
    known?.cancel();
    const pushes = known?.pushes ?? new Map<string, Push>();
    const cancel = this.clock.after(waitMs, () => {
      this.waits.delete(endpoint);
      for (const due of pushes.values()) this.onDue(due);
    });
    this.waits.set(endpoint, { pushes, cancel });
    return this.join(push);
  }

  clear(): void {
    for (const wait of this.waits.values()) wait.cancel();
    this.waits.clear();
  }
}

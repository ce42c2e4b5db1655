import { limits } from '../../../shared/limits.ts';
import { giveBack, resumeTimers } from '../model/outages.ts';
import type { Change, RoomState, World } from '../model/state.ts';
import { isPlaying } from '../model/tables.ts';
import { hasTimers } from '../model/timers.ts';
import type { Clock } from './dependencies.ts';
import type { ChangeResult, StoredCopy } from './stored-copy.ts';

/** Remembers an outage that this node has noticed, until the time that it took has been given back. */
export class Outages {
  /** Nobody counts as away before this. Every node notices an outage for itself, so it need not be stored. */
  excusedUntil = 0;
  private pending: { since: number } | undefined;
  private hasHadClient = false;
  private readonly stored: StoredCopy;
  private readonly clock: Clock;

  constructor(stored: StoredCopy, clock: Clock) {
    this.stored = stored;
    this.clock = clock;
  }

  /** People may have been unable to play from `since` on. */
  notice(since = this.clock.now()): void {
    this.pending = { since: Math.min(since, this.pending?.since ?? since) };
  }

  /** The last member to leave pauses the timers. If they run with nobody online, a server has crashed. */
  clientCame(room: RoomState, isDeserted: boolean, nodeOutageAt: number): void {
    const hasCrashed = !this.hasHadClient && isDeserted && room.pausedAt === undefined && hasTimers(room);
    if (hasCrashed) this.notice(room.timersRanUntil ?? 0);
    this.hasHadClient = true;
    // A match without timers shows no trace of an outage that sent everyone away.
    if (isDeserted && isPlaying(room) && !hasTimers(room)) this.excusedUntil = nodeOutageAt + limits.returnGraceMs;
  }

  /**
   * The timers are put right first, or a change could be charged for lost time. `isOnline` is for when members are
   * just coming or going.
   */
  async commitInPlay(changes: Change[], isOnline?: World['isOnline']): Promise<ChangeResult[]> {
    const { pending } = this;
    const beganAt = this.clock.now();
    const putRight: Change = (room, world) => {
      const moment = isOnline ? { now: world.now, isOnline } : world;
      if (!pending) return resumeTimers(room, moment);
      this.excusedUntil = world.now + limits.returnGraceMs;
      return giveBack(room, pending.since, limits.returnGraceMs, moment);
    };
    try {
      const [, ...results] = await this.stored.commitAll([putRight, ...changes]);
      if (this.pending === pending) this.pending = undefined;
      return results;
    } finally {
      // A store can hang for seconds before it is seen to have failed.
      if (this.pending) this.notice(beganAt);
    }
  }
}

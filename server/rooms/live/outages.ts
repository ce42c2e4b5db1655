import type { Change, RoomState } from '../model/state.ts';
import { pauseTimers, restartTimers, resumeTimers } from '../model/timers.ts';
import type { Decision, StoredCopy } from './stored-copy.ts';

/** Keeps the time in which nobody could play off a room's timers. */
export class Outages {
  /** There has been an outage since the open turns began, so they have to begin again. */
  private interrupted = false;
  private hasHadClient = false;
  private readonly stored: StoredCopy;
  /** When this node began to serve, if it is the only one. */
  private readonly aloneSince: number | undefined;

  constructor(stored: StoredCopy, aloneSince: number | undefined) {
    this.stored = stored;
    this.aloneSince = aloneSince;
  }

  /** The store has failed. */
  interrupt(): void {
    this.interrupted = true;
  }

  /** Looks for an outage from before this node had the room, when its first client comes. */
  clientCame({ pausedAt }: RoomState, isDeserted: boolean): void {
    // The last member to leave pauses the timers, so if they run with nobody online, a server has died.
    const diedInPlay = pausedAt === undefined && isDeserted;
    // With one server, a pause from before it started means that it was down.
    const wasDown = pausedAt !== undefined && pausedAt < (this.aloneSince ?? -Infinity);
    this.interrupted ||= !this.hasHadClient && (diedInPlay || wasDown);
    this.hasHadClient = true;
  }

  /** Somebody is here, so the timers run. They are put right first, or a change could be charged for lost time. */
  async commitInPlay(changes: Change[]): Promise<Decision[]> {
    const { interrupted } = this;
    const putRight: Change = (room, { now }) => (interrupted ? restartTimers : resumeTimers)(room, now);
    const [, ...decisions] = await this.stored.commitAll([putRight, ...changes]);
    if (interrupted) this.interrupted = false;
    return decisions;
  }

  /** The room with its timers stopped, for when the last member has gone. */
  paused(room: RoomState, now: number): RoomState {
    return pauseTimers(this.interrupted ? restartTimers(room, now) : room, now);
  }
}

import { limits } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { Change, RoomState } from '../model/state.ts';
import type { ChangeResult } from './stored-copy.ts';

interface WaitingChange {
  change: Change;
  resolve(room: RoomState): void;
  reject(error: unknown): void;
}

const busy = () => Promise.reject(new Refusal('rate-limited', because('room-busy')));

/** Runs a room's tasks one at a time. Changes that wait next to each other are one task, so they share a commit. */
export class RoomQueue {
  private size = 0;
  private tail: Promise<unknown> | undefined;
  /** The changes at the end of the queue, until their turn comes. */
  private batch: WaitingChange[] | undefined;
  private readonly commitAll: (changes: Change[]) => Promise<ChangeResult[]>;
  private readonly onEmpty: () => void;

  constructor(commitAll: (changes: Change[]) => Promise<ChangeResult[]>, onEmpty: () => void) {
    this.commitAll = commitAll;
    this.onEmpty = onEmpty;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Resolves once all that is queued now has run. */
  async drained(): Promise<void> {
    await this.tail;
  }

  /** For the server's own tasks, which are never turned away. */
  add<Value>(task: () => Promise<Value>): Promise<Value> {
    this.batch = undefined;
    return this.append(task);
  }

  /** As `add`, for a client's request. */
  admit<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.size < limits.queuedPerRoom ? this.add(task) : busy();
  }

  admitChange(change: Change): Promise<RoomState> {
    if (this.size >= limits.queuedPerRoom) return busy();
    return new Promise((resolve, reject) => {
      const waiting = { change, resolve, reject };
      if (this.batch) {
        this.batch.push(waiting);
        this.size++;
      } else {
        const batch = (this.batch = [waiting]);
        void this.append(() => this.commitBatch(batch));
      }
    });
  }

  private append<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.size++ === 0 || !this.tail ? task() : this.tail.then(task);
    this.tail = result.then(this.remove, this.remove);
    return result;
  }

  private readonly remove = () => {
    if (--this.size === 0) this.onEmpty();
  };

  private async commitBatch(batch: WaitingChange[]): Promise<void> {
    if (this.batch === batch) this.batch = undefined;
    try {
      const results = await this.commitAll(batch.map(({ change }) => change));
      results.forEach(({ room, error }, place) => (room ? batch[place]?.resolve(room) : batch[place]?.reject(error)));
    } catch (error) {
      for (const waiting of batch) waiting.reject(error);
    }
    this.size -= batch.length - 1;
  }
}

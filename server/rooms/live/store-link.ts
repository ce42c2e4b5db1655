import type { Presence, StoredRoom, Watch } from '../../store/store.ts';
import type { Change } from '../model/state.ts';
import { RETRY_MS, type Dependencies } from './dependencies.ts';
import type { Outages } from './outages.ts';
import type { RoomQueue } from './room-queue.ts';
import type { StoredCopy } from './stored-copy.ts';
import type { Subscribers } from './subscribers.ts';

interface Owner {
  stored: StoredCopy;
  queue: RoomQueue;
  subscribers: Subscribers;
  outages: Outages;
  commitAll(changes: Change[]): Promise<unknown>;
  noteWhoIsHere(): void;
  /** Who is online has changed. */
  review(): void;
}

const ignore = () => undefined;

/** Hears from the store of other nodes' commits and members, and has a live room catch up after an outage. */
export class StoreLink {
  isAvailable = true;
  private watch: Watch | undefined;
  private cancelRefresh: (() => void) | undefined;
  private readonly code: string;
  private readonly dependencies: Dependencies;
  private readonly owner: Owner;

  constructor(code: string, dependencies: Dependencies, owner: Owner) {
    this.code = code;
    this.dependencies = dependencies;
    this.owner = owner;
  }

  /** To be called from a task of the room's queue. */
  async open(): Promise<void> {
    if (this.watch) return;
    const { stored, queue } = this.owner;
    const { store } = this.dependencies;
    const watcher = {
      changed: (change: StoredRoom) => void queue.add(() => stored.hear(change)).catch(() => this.refresh()),
      presence: (members: Presence[], lostForMs?: number) => this.setElsewhere(members, lostForMs),
      lagged: () => this.refresh(),
      available: (available: boolean) => this.setAvailable(available),
    };
    this.watch = await store.watch(this.code, watcher).catch(stored.failed);
    stored.doubted ||= store.shared;
  }

  /** Has the next request know who is online at other nodes, even if this one has no client in the room. */
  learnPresence(): void {
    if (this.dependencies.store.shared && !this.watch) this.owner.queue.add(() => this.open()).catch(ignore);
  }

  /** Tells other nodes who is connected here. */
  announce(): void {
    this.watch?.announce(this.owner.subscribers.here());
  }

  /** Catches up with the store, and keeps trying while there is anyone to tell. */
  refresh(): void {
    this.owner.stored.doubted = true;
    this.catchUp();
  }

  /** The store has just failed. */
  recoverSoon(): void {
    this.owner.outages.notice();
    this.cancelRefresh?.();
    this.cancelRefresh = this.dependencies.clock.after(RETRY_MS, () => this.refresh());
  }

  /** Gives back the time from `since`, or from when the outage was noticed. */
  endOutage(since?: number): void {
    this.owner.outages.notice(since);
    this.catchUp();
  }

  close(): void {
    this.cancelRefresh?.();
    this.watch?.close();
    this.watch = undefined;
  }

  /** A commit with no change of its own still loads a doubted room, and puts the timers right. */
  private catchUp(): void {
    this.owner.queue.add(() => this.owner.commitAll([])).catch(ignore);
  }

  private setElsewhere(members: Presence[], lostForMs: number | undefined): void {
    const { owner } = this;
    owner.subscribers.setElsewhere(members, owner.stored.room);
    if (owner.subscribers.size > 0) owner.noteWhoIsHere();
    if (lostForMs !== undefined) this.endOutage(this.dependencies.clock.now() - lostForMs);
    owner.review();
  }

  private setAvailable(available: boolean): void {
    this.isAvailable = available;
    this.owner.subscribers.broadcast(['status', { available }]);
    if (available) this.endOutage();
    else this.owner.outages.notice();
  }
}

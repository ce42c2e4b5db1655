import { Refusal, type Reason } from '../../../shared/protocol/errors.ts';
import { because, refuse } from '../../../shared/text/refuse.ts';
import type { StoredRoom, Texts } from '../../store/store.ts';
import { encodeAttachments } from '../encoding/attachments.ts';
import { decodeChange, decodeRoom, encodeRoom } from '../encoding/parts.ts';
import { afterChange } from '../intents/after-change.ts';
import type { Change, RoomState, World } from '../model/state.ts';
import { requireViewable } from '../view/member-view.ts';
import type { Dependencies } from './dependencies.ts';
import { noSuchRoom, storeFailure } from './store-failure.ts';

const ATTEMPTS = 20;

interface Owner {
  isOnline: World['isOnline'];
  /** The copy is now `room`, which is stored. */
  adopted(room: RoomState, before: RoomState | undefined): void;
  /** It was this node that stored the `room` just adopted. */
  committed(room: RoomState, before: RoomState): void;
  /** The store has no such room. */
  vanished(why: Reason): void;
  /** The stored room is one that this node cannot open, though another may. */
  unreadable(): void;
  /** The store failed. A commit may have been stored all the same. */
  failed(): void;
}

/** One node's copy of a stored room. Its methods must be called one at a time. */
export class StoredCopy {
  room: RoomState | undefined;
  /** The store may hold something else than `room`. */
  doubted = false;
  private readonly code: string;
  private readonly dependencies: Dependencies;
  private readonly owner: Owner;

  constructor(code: string, dependencies: Dependencies, owner: Owner) {
    this.code = code;
    this.dependencies = dependencies;
    this.owner = owner;
  }

  /** Decides a change against the copy and stores it, and decides again if another node got there first. */
  async commit(change: Change): Promise<RoomState> {
    const { store, clock, dice } = this.dependencies;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const cached = this.doubted ? undefined : this.room;
      const before = cached ?? (await this.load());
      const added: Texts = {};
      const world: World = {
        now: clock.now(),
        dice,
        isOnline: this.owner.isOnline,
        keep: (id, text) => (added[id] = text),
      };
      let changed: RoomState;
      try {
        changed = change(before, world);
      } catch (error) {
        // Where nodes share the store this copy may lag, and a refusal must not rest on it.
        if (!store.shared || !cached || !(error instanceof Refusal)) throw error;
        this.doubted = true;
        continue;
      }
      if (changed === before) return before;
      const after = afterChange(before, changed, world);
      requireViewable(before, after);
      const encoded = { ...encodeRoom(after, before), attachments: encodeAttachments(after, before, added) };
      if (await store.commit(this.code, before.seq, encoded).catch(this.failed)) {
        this.owner.committed(this.adopt(after), before);
        return after;
      }
      this.doubted = true;
    }
    return refuse('unavailable', 'room-busy');
  }

  async load(): Promise<RoomState> {
    this.doubted = false;
    const stored = await this.dependencies.store.load(this.code).catch(this.failed);
    const { room } = this;
    if (room && !stored) {
      const hasExpired = room.expiresAt <= this.dependencies.clock.now();
      this.owner.vanished(because(hasExpired ? 'room-expired' : 'room-closed'));
    }
    this.room = undefined;
    const loaded = this.decode(stored ?? noSuchRoom());
    // A restored backup can have the same number and another match.
    const isSame = room?.seq === loaded.seq && JSON.stringify(room.tables) === JSON.stringify(loaded.tables);
    return isSame ? (this.room = room) : this.adopt(loaded, room);
  }

  /** Takes in another node's commit, without a read if it is the next. */
  async hear(change: StoredRoom): Promise<void> {
    const { room } = this;
    if (!room || change.seq <= room.seq) return;
    const next = change.seq === room.seq + 1 && !this.doubted && decodeChange(room, change);
    if (next) this.adopt(next);
    else await this.load();
  }

  readonly failed = (error: unknown): never => {
    this.doubted = true;
    this.owner.failed();
    return storeFailure(error, this.code, this.dependencies.log);
  };

  private decode(stored: StoredRoom): RoomState {
    try {
      return decodeRoom(this.code, stored);
    } catch (error) {
      this.owner.unreadable();
      throw error;
    }
  }

  private adopt(room: RoomState, before = this.room): RoomState {
    this.room = room;
    this.owner.adopted(room, before);
    return room;
  }
}

import { Refusal, type Reason } from '../../../shared/protocol/errors.ts';
import { because, refuse } from '../../../shared/text/refuse.ts';
import type { StoredRoom } from '../../store/store.ts';
import { PendingAttachments } from '../encoding/attachments.ts';
import { withFirstEntries } from '../encoding/first-entries.ts';
import { openRoom } from '../encoding/open-room.ts';
import { encodeRoom, hasSameTables, readChange, readRoom } from '../encoding/parts.ts';
import { afterChange } from '../intents/after-change.ts';
import { FORMAT, type Change, type RoomState, type StoredState, type World } from '../model/state.ts';
import { isUneventful } from '../view/concern.ts';
import type { Dependencies } from './dependencies.ts';
import { noSuchRoom, storeFailure } from './store-failure.ts';
import { storedAttachments } from './stored-attachments.ts';

const ATTEMPTS = 20;

export type ChangeResult = { room: RoomState; error?: never } | { room?: never; error: unknown };

interface Owner {
  isOnline: World['isOnline'];
  /** The copy is now `room`, which is stored. */
  adopted(room: RoomState, before: RoomState | undefined): void;
  /** It was this node that stored the `room` just adopted. */
  committed(room: RoomState, before: RoomState): void;
  /** The store has no such room. */
  vanished(why: Reason): void;
  /** The stored room is one that this node cannot open, though another may. */
  unreadable(error: unknown): void;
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
  private readonly attachments: ReturnType<typeof storedAttachments>;

  constructor(code: string, dependencies: Dependencies, owner: Owner) {
    this.code = code;
    this.dependencies = dependencies;
    this.owner = owner;
    this.attachments = storedAttachments(code, dependencies);
  }

  /**
   * Decides changes against the copy, one after another, and stores them in one commit. If another node got there
   * first, it decides them again. Gives for each the room after it, or why it was not made.
   */
  async commitAll(changes: Change[]): Promise<ChangeResult[]> {
    const { store } = this.dependencies;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const cached = this.doubted ? undefined : this.room;
      const before = cached ?? (await this.load());
      const attachments = new PendingAttachments(this.attachments);
      const results: ChangeResult[] = [];
      let after = before;
      for (const change of changes) {
        try {
          after = await this.decide(change, after, attachments);
          results.push({ room: after });
        } catch (error) {
          results.push({ error });
        }
      }

      if (after === before) {
        // Where nodes share the store this copy may lag, and a refusal must not rest on it.
        if (!store.shared || !cached || !results.some(({ error }) => error instanceof Refusal)) return results;
      } else {
        const encoded = { attachments: attachments.texts, ...encodeRoom(after, before) };
        if (await store.commit(this.code, before.seq, encoded).catch(this.failed)) {
          this.adoptEach(results, before, after);
          return results;
        }
      }
      this.doubted = true;
    }
    return refuse('unavailable', 'room-busy');
  }

  async commit(change: Change): Promise<RoomState> {
    const [result] = await this.commitAll([change]);
    if (!result?.room) throw result?.error;
    return result.room;
  }

  async load(): Promise<RoomState> {
    this.doubted = false;
    const stored = await this.dependencies.store.load(this.code).catch(this.failed);
    const { room } = this;
    if (room && !stored) {
      const hasExpired = room.expiresAt <= this.dependencies.clock.now();
      this.owner.vanished(because(hasExpired ? 'room-expired' : 'room-closed'));
    }
    if (!stored) {
      this.room = undefined;
      return noSuchRoom();
    }
    try {
      const loaded = readRoom(this.code, stored);
      // A restored backup can have the same number and another match.
      const isKnown = (tables: StoredState['tables']) =>
        room?.seq === loaded.seq && hasSameTables(room, { ...loaded, tables });
      if (room && isKnown(loaded.tables)) return room;
      // The copy stays meanwhile, since clients can leave while a plug-in is asked.
      const opened = await openRoom(loaded, this.dependencies.games);
      // A match that its game has migrated is stored in the old shape until its next step.
      return room && isKnown(opened.tables) ? room : this.adopt(opened);
    } catch (error) {
      this.room = undefined;
      this.owner.unreadable(error);
      throw error;
    }
  }

  /** Takes in another node's commit, without a read if it is the next. */
  async hear(change: StoredRoom): Promise<void> {
    const { room } = this;
    if (!room || change.seq <= room.seq) return;
    const next = !this.doubted && readChange(room, change);
    if (next) this.adopt(await openRoom(next, this.dependencies.games, room));
    else await this.load();
  }

  readonly failed = (error: unknown): never => {
    this.doubted = true;
    this.owner.failed();
    return storeFailure(error, this.code, this.dependencies.log);
  };

  private async decide(change: Change, stored: RoomState, attachments: PendingAttachments): Promise<RoomState> {
    const { clock, dice, games } = this.dependencies;
    const { isOnline } = this.owner;
    const world: World = {
      now: clock.now(),
      date: clock.date(),
      dice,
      games,
      isOnline,
      attachments,
    };
    attachments.discard();
    let [before, changed] = [stored, await change(stored, world)];
    if (changed === stored) return stored;
    if (stored.format !== FORMAT) {
      // The change may put away what an earlier release's room still holds, so it is made again after that is kept.
      attachments.discard();
      before = await withFirstEntries(stored, world);
      changed = await change(before, world);
    }
    const after = await afterChange(before, changed, world);
    attachments.accept(after, stored);
    return after;
  }

  /**
   * Clients are shown each change as if it had had a commit of its own, but not one that the next makes out of date.
   * So thirty answers that arrive together cost each member one message, and not thirty.
   */
  private adoptEach(results: ChangeResult[], first: RoomState, last: RoomState): void {
    let shown = first;
    for (const { room = shown } of results) {
      if (room === shown || (room !== last && isUneventful(shown, room))) continue;
      this.owner.committed(this.adopt(room), shown);
      shown = room;
    }
  }

  private adopt(room: RoomState): RoomState {
    const before = this.room;
    this.room = room;
    this.owner.adopted(room, before);
    return room;
  }
}

export type Texts = Record<string, string>;

/** A room's named parts, each opaque text. The part called `head` is in every commit. */
export type Parts = { head: string } & Texts;

export interface StoredRoom {
  seq: number;
  /** When the store may forget the room, by the server's clock. It changes at most once an hour or so. */
  expiresAt: number;
  parts: Parts;
}

/** What a commit writes. A part or an attachment with empty text is deleted. */
export interface RoomUpdate extends StoredRoom {
  /**
   * Large texts by id. They are kept beside the room, and are neither loaded nor published with it. A changed text
   * should get a new id, or a backup that is being made could pair it with the earlier room.
   */
  attachments?: Texts;
}

export interface ListedRoom extends StoredRoom {
  attachmentIds: string[];
}

export const withChanges = (texts: Texts, changes: Texts): Texts =>
  Object.fromEntries(Object.entries({ ...texts, ...changes }).filter(([, text]) => text !== ''));

/** A member who is connected. */
export interface Presence {
  member: string;
  /** All of their pages are out of view. */
  hidden: boolean;
}

/** One entry for each member, who is hidden only if all their entries are. */
export function mergePresence(entries: Presence[]): Presence[] {
  const merged = new Map<string, Presence>();
  for (const entry of entries) if (merged.get(entry.member)?.hidden !== false) merged.set(entry.member, entry);
  return [...merged.values()];
}

/** What a node hears about a room while it has sockets in it. */
export interface Watcher {
  /**
   * Another node committed, or a commit that this one gave up arrived. `change` has only the parts that changed,
   * a deleted one as empty text. Hearing of a commit that is known already is harmless.
   */
  changed(change: StoredRoom): void;
  /**
   * The members that have sockets on other nodes, whenever they change, and before `watch` resolves. With `lostForMs`,
   * some are gone because their node died, at most that long ago.
   */
  presence(members: Presence[], lostForMs?: number): void;
  /** Commits may have been missed, or the room was deleted, so it should be loaded again. */
  lagged(): void;
  /**
   * The storage that holds this room went away, or came back. A watch starts as available. Before it is available
   * again it hears `lagged`, and the room may then be at an earlier `seq` than before: a replica may have taken over.
   */
  available(isAvailable: boolean): void;
}

export interface Watch {
  /** Tells other nodes which members have sockets on this one. */
  announce(members: Presence[]): void;
  close(): void;
}

/**
 * Where rooms live. A method that cannot reach the storage rejects promptly, with an error whose message names the
 * cause; a rejected commit may or may not have been stored.
 */
export interface Store {
  /** Whether other nodes may commit to the same rooms. */
  readonly shared: boolean;
  /** An expired room is not there. */
  load(code: string): Promise<StoredRoom | undefined>;
  /** For backups: the room and the ids of all its attachments, as of one commit. */
  loadWithAttachmentIds(code: string): Promise<ListedRoom | undefined>;
  attachment(code: string, id: string): Promise<string | undefined>;
  /** The size of all rooms' attachments in UTF-8. It may lag a little, and takes no longer when there are many. */
  attachmentBytes(): Promise<number>;
  /** How much more the disk or memory that holds this room can take, and still leave space for play. */
  spareBytes(code: string): Promise<number>;
  /**
   * Stores and publishes the given parts, leaving the others as they are, if the room is at `expectedSeq` (0: if there
   * is no such room). Resolves once that is durable, or with false on a conflict.
   */
  commit(code: string, expectedSeq: number, change: RoomUpdate): Promise<boolean>;
  /** Deletes a room with its attachments, and says whether it was there. Its watchers on every node hear `lagged`. */
  delete(code: string): Promise<boolean>;
  /** Resolves once no later commit can be missed. At most one watch of a room is open on a node at a time. */
  watch(code: string, watcher: Watcher): Promise<Watch>;
  /** How many rooms there are, perhaps with some expired ones. Takes no longer when there are many. */
  count(): Promise<number>;
  codes(): AsyncIterable<string>;
  /** Of any room, expired or not. It tells when an older release last used the store. */
  latestExpiry(atMost: number): Promise<number | undefined>;
  /** A text of the whole server. If there is none, `create` makes it; of nodes that race, all get the same one. */
  value(name: string, create: () => string): Promise<string>;
  values(): Promise<Texts>;
  replaceValue(name: string, text: string): Promise<void>;
  /** Deletes a value if it has this text, and says whether it did. Of nodes that race, only one does. */
  deleteValue(name: string, text: string): Promise<boolean>;
  /** Whether commits can be expected to succeed now, at least to some rooms. */
  ready(): Promise<boolean>;
  /** Finishes the commits under way first. */
  close(): Promise<void>;
}

import { isDeepStrictEqual } from 'node:util';
import { inBatches } from './batches.ts';
import type { BackedUpRoom, BackupItem } from './format.ts';
import { isUnfinished, UNFINISHED } from './unfinished.ts';
import type { Store, StoredRoom, Texts } from '../store.ts';

/** The most that is held and written at once: enough to share disk syncs, too little to hold up a live server's moves. */
const AT_ONCE = { rooms: 100, attachments: 500, characters: 2 * 1024 * 1024 };
/** For a room whose import was stopped and never run again. */
const UNFINISHED_LIFETIME_MS = 24 * 3_600_000;

/** `kept`: the store has something else under that code, which was left as it is. */
type Restored = 'added' | 'identical' | 'replaced' | 'kept';

interface Options {
  now: number;
  replace: boolean;
}

const emptied = (names: string[]): Texts => Object.fromEntries(names.map((name) => [name, '']));

/** Brings one room into the store: in one commit if it is small, and otherwise its attachments first. */
class RoomImport {
  readonly #store: Store;
  readonly #code: string;
  readonly #options: Options;
  /** The ids of the backup's attachments so far. */
  readonly #wanted = new Set<string>();
  #pending = new Map<string, string>();
  #differs = false;
  #replaces = false;

  constructor(store: Store, code: string, options: Options) {
    this.#store = store;
    this.#code = code;
    this.#options = options;
  }

  async add(id: string, text: string): Promise<void> {
    if (text) this.#wanted.add(id);
    else this.#wanted.delete(id);
    if (this.#pending.set(id, text).size >= AT_ONCE.attachments) await this.writePending();
  }

  async writePending(): Promise<void> {
    for (;;) {
      const present = await this.#store.load(this.#code);
      const attachments = await this.#pendingChanges(present);
      if (Object.keys(attachments).length === 0) break;
      this.#differs = true;
      if (!this.#mayWriteOver(present)) break;
      const seq = present?.seq ?? 0;
      const expiresAt = Math.max(present?.expiresAt ?? 0, this.#options.now + UNFINISHED_LIFETIME_MS);
      const change = { seq: seq + 1, expiresAt, parts: { head: UNFINISHED }, attachments };
      if (await this.#store.commit(this.#code, seq, change)) break;
    }
    this.#pending = new Map();
  }

  async finish({ seq, expiresAt, parts }: BackedUpRoom): Promise<Restored> {
    for (;;) {
      const present = await this.#store.loadWithAttachmentIds(this.#code);
      const presentIds = new Set(present?.attachmentIds);
      const unwanted = [...presentIds].filter((id) => !this.#wanted.has(id));
      const changes = await this.#pendingChanges(present);
      const isLost = [...this.#wanted].some((id) => !presentIds.has(id) && !this.#pending.has(id));
      const isSame = !this.#differs && !isLost && unwanted.length + Object.keys(changes).length === 0;
      if (isSame && isDeepStrictEqual(present?.parts, parts)) return 'identical';
      if (!this.#mayWriteOver(present)) return 'kept';
      if (isLost) throw new Error(`room ${this.#code} was changed by someone else while it was being imported`);
      if (unwanted.length > AT_ONCE.attachments) {
        for (const id of unwanted) await this.add(id, '');
        await this.writePending();
        continue;
      }
      const change = {
        // `seq` still rises, so that a running server's copy can never pass for the restored room.
        seq: Math.max((present?.seq ?? 0) + 1, seq),
        expiresAt,
        parts: { ...emptied(Object.keys(present?.parts ?? {})), ...parts },
        attachments: { ...emptied(unwanted), ...changes },
      };
      if (await this.#store.commit(this.#code, present?.seq ?? 0, change)) return this.#replaces ? 'replaced' : 'added';
    }
  }

  #mayWriteOver(present: StoredRoom | undefined): boolean {
    if (!present || isUnfinished(present)) return true;
    this.#replaces = true;
    return this.#options.replace;
  }

  /** The pending attachments that the store has otherwise. */
  async #pendingChanges(present: StoredRoom | undefined): Promise<Texts> {
    const changes: [id: string, text: string][] = [];
    for await (const entries of inBatches(this.#pending)) {
      const texts = present ? await Promise.all(entries.map(([id]) => this.#store.attachment(this.#code, id))) : [];
      changes.push(...entries.filter(([, text], at) => text !== (texts[at] ?? '')));
    }
    return Object.fromEntries(changes);
  }
}

const lengthOf = (item: BackupItem) =>
  'parts' in item ? Object.values(item.parts).reduce((sum, text) => sum + text.length, 0) : item.text.length;

/** Safe to run again after a failure, and beside a running server. */
export async function restoreRooms(store: Store, items: AsyncIterable<BackupItem>, options: Options) {
  const codes: Record<Restored, string[]> = { added: [], identical: [], replaced: [], kept: [] };
  const whole: [RoomImport, BackedUpRoom][] = [];
  const finishWhole = () =>
    Promise.all(whole.splice(0).map(async ([each, room]) => codes[await each.finish(room)].push(room.code)));
  let current: RoomImport | undefined;
  const characters = { ofCurrent: 0, ofWhole: 0 };

  for await (const item of items) {
    current ??= new RoomImport(store, item.code, options);
    characters.ofCurrent += lengthOf(item);
    if ('attachment' in item) {
      await current.add(item.attachment, item.text);
      if (characters.ofCurrent < AT_ONCE.characters) continue;
      await current.writePending();
    } else {
      whole.push([current, item]);
      current = undefined;
      characters.ofWhole += characters.ofCurrent;
      if (whole.length >= AT_ONCE.rooms || characters.ofWhole >= AT_ONCE.characters) {
        await finishWhole();
        characters.ofWhole = 0;
      }
    }
    characters.ofCurrent = 0;
  }
  await finishWhole();
  return codes;
}

/** Gives the names of the values that the store had otherwise. They are overwritten only with `replace`. */
export async function restoreValues(store: Store, values: Texts, replace: boolean): Promise<string[]> {
  const different: string[] = [];
  for (const [name, text] of Object.entries(values)) {
    if ((await store.value(name, () => text)) === text) continue;
    different.push(name);
    if (replace) await store.replaceValue(name, text);
  }
  return different;
}

// The only code that changes a history. What it writes is stored in the commit of the change under way.
import { limits } from '../../../shared/limits.ts';
import type { Attachments } from '../../engine/attachments.ts';
import type { HistoryState, Row } from '../model/history.ts';
import type { RoomState, World } from '../model/state.ts';
import { peopleHere } from './access.ts';
import { contentsId, findRow, keeperId, pageId, pageNumberOf, readContents, readPage } from './stored.ts';
import type { Contents } from './stored.ts';

/** An entry before it has a place in the history. */
export interface Draft {
  heading: Omit<Row, 'id' | 'endedAt' | 'present' | 'version' | 'bytes'>;
  contents: Contents;
  /** They are stored already, and pass from the match to the entry. */
  attachments?: Attachments;
}

export const hasUnkept = ({ tables }: RoomState) => tables.some(({ match }) => match?.unkept);

const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Stores the latest page beside the room, and begins the next. */
function turnPage(history: HistoryState, { attachments }: World): HistoryState {
  const { latest } = history;
  const number = pageNumberOf(history.lastId);
  attachments.write(pageId(history, number), JSON.stringify(latest));
  return {
    ...history,
    bytes: history.bytes + sizeOf({ ...latest, rows: [] }),
    latest: {
      rows: [],
      earlier: latest.rows.length > 0 ? number : latest.earlier,
      earlierWithAttachments: latest.rows.some((row) => row.attachments) ? number : latest.earlierWithAttachments,
    },
  };
}

/** An entry that has its id, with its contents as the text to store. */
interface Placed {
  row: Row;
  text: string;
  attachmentIds: string[];
}

function place(room: RoomState, { heading, contents, attachments = {} }: Draft, endedAt: number | undefined): Placed {
  const { lastId, revision } = room.history;
  const attachmentIds = Object.keys(attachments);
  const text = JSON.stringify(attachmentIds.length > 0 ? { ...contents, attachmentIds } : contents);
  const row = { id: String(lastId + 1), ...heading, endedAt, present: peopleHere(room), version: revision + 1 };
  const bytes = Object.values(attachments).reduce((sum, size) => sum + size, sizeOf(row) + Buffer.byteLength(text));
  return { row: { ...row, bytes }, text, attachmentIds };
}

function append(room: RoomState, { row, text, attachmentIds }: Placed, world: World): RoomState {
  const id = Number(row.id);
  const history = pageNumberOf(id) > pageNumberOf(id - 1) ? turnPage(room.history, world) : room.history;
  world.attachments.write(contentsId(row), text);
  for (const attachment of attachmentIds) world.attachments.write(keeperId(attachment), row.id);
  return {
    ...room,
    history: {
      ...history,
      revision: row.version,
      lastId: id,
      entries: history.entries + 1,
      bytes: history.bytes + row.bytes,
      latest: { ...history.latest, rows: [...history.latest.rows, row] },
      full: hasUnkept(room) ? history.full : undefined,
    },
  };
}

async function whatIsFull({ history }: RoomState, bytes: number, world: World): Promise<HistoryState['full']> {
  if (history.entries >= limits.historyEntries || history.bytes + bytes > limits.historyBytesPerRoom) return 'room';
  return (await world.attachments.hasSpaceFor(bytes)) ? undefined : 'server';
}

export type AddEntry = (room: RoomState, draft: Draft, world: World) => Promise<[RoomState, id?: string]>;

/** Gives no id if there is no space, and then the room says so. */
export const addEntry: AddEntry = async (room, draft, world) => {
  const placed = place(room, draft, world.date);
  const full = await whatIsFull(room, placed.row.bytes, world);
  return full ? [{ ...room, history: { ...room.history, full } }] : [append(room, placed, world), placed.row.id];
};

/** For what an earlier release stored. It has no date, and takes up space already. */
export const addOldEntry: AddEntry = (room, draft, world) => {
  const placed = place(room, draft, undefined);
  return Promise.resolve([append(room, placed, world), placed.row.id]);
};

/** Puts `row` in the place of `old`, or takes `old` out. */
async function replaceRow(room: RoomState, old: Row, row: Row | undefined, world: World): Promise<RoomState> {
  const { attachments } = world;
  const number = pageNumberOf(Number(old.id));
  const before = await readPage(room.history, number, attachments);
  const page = { ...before, rows: before.rows.flatMap((each) => (each.id === old.id ? (row ?? []) : each)) };
  const { revision, entries, bytes, rewritten } = room.history;
  const history = {
    ...room.history,
    revision: revision + 1,
    entries: row ? entries : entries - 1,
    bytes: bytes - old.bytes + (row?.bytes ?? 0),
  };
  attachments.write(contentsId(old), '');
  if (before === history.latest) return { ...room, history: { ...history, latest: page } };
  attachments.write(pageId(history, number), '');
  history.rewritten = { ...rewritten, [number]: history.revision };
  attachments.write(pageId(history, number), JSON.stringify(page));
  return { ...room, history };
}

/** For a result that has been corrected. The entry keeps its id, its date and its attachments. */
export async function reviseEntry(
  room: RoomState,
  id: string,
  change: { heading: Partial<Draft['heading']>; contents: Contents },
  world: World,
): Promise<RoomState> {
  const old = await findRow(room.history, id, world.attachments);
  if (!old) return room;
  const before = await readContents(old, world.attachments);
  const contents = { ...before, ...change.contents };
  const bytes = old.bytes - sizeOf(before) + sizeOf(contents);
  const row = { ...old, ...change.heading, version: room.history.revision + 1, bytes };
  world.attachments.write(contentsId(row), JSON.stringify(contents));
  return replaceRow(room, old, row, world);
}

/** With its attachments. Gives what it held, if it was there. */
export async function removeEntry(before: RoomState, id: string, world: World): Promise<[RoomState, Contents?]> {
  const row = await findRow(before.history, id, world.attachments);
  if (!row) return [before];
  const contents = await readContents(row, world.attachments);
  for (const attachment of contents.attachmentIds ?? []) {
    world.attachments.write(attachment, '');
    world.attachments.write(keeperId(attachment), '');
  }
  const room = await replaceRow(before, row, undefined, world);
  const { shown } = room.history;
  return [shown?.entry === id ? { ...room, history: { ...room.history, shown: undefined } } : room, contents];
}

// What a member is given of the history.
import { limits } from '../../../shared/limits.ts';
import type { Entry, HistoryPage, HistoryQuery, OpenedEntry } from '../../../shared/protocol/history.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Row } from '../model/history.ts';
import type { AttachmentReader, RoomState } from '../model/state.ts';
import { openableBy, requireOpenable } from './access.ts';
import { keeperId, readContents, rowsOf, type Contents } from './stored.ts';

/** A member who asks, with the room as it stands. */
export interface Reader extends AttachmentReader {
  room: RoomState;
  member: string;
}

const entryOf = ({ present, version, bytes, ...entry }: Row, mayOpen: boolean): Entry => ({ ...entry, mayOpen });

export const shownOf = ({ view, match, record, tournament }: Contents) => ({ view, match, record, tournament });

export async function listEntries(reader: Reader, query: HistoryQuery): Promise<HistoryPage> {
  if (query.before !== undefined && !/^\d+$/.test(query.before)) refuse('invalid', 'no-such-entry');
  const mayOpen = openableBy(reader.room, reader.member);
  const wanted = { before: Number(query.before ?? Infinity), withAttachments: query.with === 'attachments' };
  const entries: Entry[] = [];
  for await (const row of rowsOf(reader.room.history, reader, wanted)) {
    if (entries.length === limits.historyPage) return { entries, more: true };
    entries.push(entryOf(row, mayOpen(row)));
  }
  return { entries, more: false };
}

async function open(reader: Reader, id: string): Promise<[Row, Contents]> {
  const row = await requireOpenable(reader.room, reader.member, id, reader);
  return [row, await readContents(row, reader)];
}

export async function openEntry(reader: Reader, id: string): Promise<OpenedEntry> {
  const [row, contents] = await open(reader, id);
  return { ...entryOf(row, true), ...shownOf(contents) };
}

export const saveIn = ({ save, attachmentIds }: Contents) =>
  save ?? refuse('illegal', attachmentIds ? 'save-lacks-attachments' : 'entry-has-no-save');

export const saveOfEntry = async (reader: Reader, id: string) => saveIn((await open(reader, id))[1]);

export const resultsOfEntry = async (reader: Reader, id: string) =>
  (await open(reader, id))[1].results ?? refuse('illegal', 'entry-has-no-results');

/** Refuses an attachment unless an entry that the member may open keeps it. */
export async function requireKept(reader: Reader, attachment: string): Promise<void> {
  const entry = (await reader.read(keeperId(attachment))) ?? refuse('forbidden', 'attachment-hidden');
  await requireOpenable(reader.room, reader.member, entry, reader);
}

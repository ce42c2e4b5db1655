// History is stored as attachments of the room. A text that changes gets a new id, as live backups need.
import type { OpenedEntry } from '../../../shared/protocol/history.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { HistoryState, Page, Row } from '../model/history.ts';
import type { AttachmentReader } from '../model/state.ts';

/** Small, since the latest page is loaded with the room and written with each entry. */
const ROWS_PER_PAGE = 10;

/** All of an entry that a list does not need. */
export interface Contents extends Pick<OpenedEntry, 'view' | 'match' | 'record' | 'tournament'> {
  save?: string;
  /** A tournament's CSV. */
  results?: string;
  /** By index, the save files of a tournament's games that its early end cut short. */
  unfinished?: Record<string, string>;
  attachmentIds?: string[];
  /** What the scoreboard was told, so that a deletion takes back the same. */
  result?: Result;
}

export const pageNumberOf = (id: number) => Math.floor(Math.max(id - 1, 0) / ROWS_PER_PAGE);

export const pageId = ({ rewritten }: HistoryState, number: number) => `page-${number}-${rewritten[number] ?? 0}`;
export const contentsId = ({ id, version }: Row) => `entry-${id}-${version}`;
/** Its text is the id of the entry that keeps a game's attachment. */
export const keeperId = (attachment: string) => `entry-of-${attachment}`;

/** Text that the room names can be missing only if the room has changed since it was read. */
async function readJson<Value>(from: AttachmentReader, id: string): Promise<Value> {
  return JSON.parse((await from.read(id)) ?? refuse('unavailable', 'room-busy')) as Value;
}

export async function readPage(history: HistoryState, number: number, from: AttachmentReader): Promise<Page> {
  return number === pageNumberOf(history.lastId) ? history.latest : await readJson(from, pageId(history, number));
}

export const readContents = (row: Row, from: AttachmentReader) => readJson<Contents>(from, contentsId(row));

export async function findRow(history: HistoryState, id: string, from: AttachmentReader): Promise<Row | undefined> {
  if (!/^\d+$/.test(id) || Number(id) > history.lastId) return undefined;
  const { rows } = await readPage(history, pageNumberOf(Number(id)), from);
  return rows.find((row) => row.id === id);
}

/** The rows that are older than `before`, newest first. Pages are read as they are needed. */
export async function* rowsOf(
  history: HistoryState,
  from: AttachmentReader,
  { before = Infinity, withAttachments = false } = {},
): AsyncGenerator<Row> {
  let number: number | undefined = pageNumberOf(Math.min(before - 1, history.lastId));
  while (number !== undefined) {
    const page: Page = await readPage(history, number, from);
    yield* page.rows.filter((row) => Number(row.id) < before && (!withAttachments || row.attachments)).reverse();
    number = withAttachments ? page.earlierWithAttachments : page.earlier;
  }
}

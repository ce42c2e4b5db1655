import type { Database } from 'better-sqlite3';
import type { StoredRoom, Texts } from '../store.ts';
import { parseRecent, type Entry } from './recent-parts.ts';
import { DISCARDED } from './schema.ts';

interface Row {
  id: number;
  seq: number;
  expiresAt: number;
  head: string;
  recent: string;
}

export const prepareSelectRoom = (db: Database) =>
  db.prepare<[code: string], Row>('SELECT id, seq, expires_at AS expiresAt, head, recent FROM rooms WHERE code = ?');

export const prepareSelectValue = (db: Database) =>
  db.prepare<[name: string], string>('SELECT text FROM server_values WHERE name = ?').pluck();

export type Reads = ReturnType<typeof prepareReads>;

/** The queries of the main thread. With a write-ahead log, a reader never waits for a writer or its sync. */
export function prepareReads(db: Database) {
  const selectRoom = prepareSelectRoom(db);
  const selectParts = db.prepare<[number], Entry>('SELECT name, text FROM parts WHERE room = ?').raw();
  const selectAttachmentIds = db.prepare<[number], string>('SELECT name FROM attachments WHERE room = ?').pluck();
  const selectAttachment = db
    .prepare<[string, number, string], string>(
      'SELECT text FROM attachments JOIN rooms ON room = id WHERE code = ? AND expires_at > ? AND name = ?',
    )
    .pluck();
  const selectCount = db
    .prepare<[], number>(
      `SELECT status.rooms - (SELECT count(*) FROM rooms WHERE expires_at = ${DISCARDED}) FROM status`,
    )
    .pluck();
  const selectAttachmentBytes = db.prepare<[], number>('SELECT attachment_bytes FROM status').pluck();
  const selectLatestExpiry = db
    .prepare<[number], number | null>(
      `SELECT max(expires_at) FROM rooms WHERE expires_at > ${DISCARDED} AND expires_at <= ?`,
    )
    .pluck();
  const selectCodes = db
    .prepare<[string, number, number], string>(
      'SELECT code FROM rooms WHERE code > ? AND +expires_at > ? ORDER BY code LIMIT ?',
    )
    .pluck();
  const selectValue = prepareSelectValue(db);
  const selectValues = db.prepare<[], Entry>('SELECT name, text FROM server_values').raw();

  function findRow(code: string, now: number): Row | undefined {
    const row = selectRoom.get(code);
    return row && row.expiresAt > now ? row : undefined;
  }

  const roomOf = ({ id, seq, expiresAt, head, recent }: Row): StoredRoom => ({
    seq,
    expiresAt,
    parts: { ...Object.fromEntries([...selectParts.all(id), ...parseRecent(recent)]), head },
  });

  return {
    /** In one transaction, so that one commit's head is never paired with another's parts. */
    room: db.transaction((code: string, now: number) => {
      const row = findRow(code, now);
      return row && roomOf(row);
    }),
    roomWithAttachmentIds: db.transaction((code: string, now: number) => {
      const row = findRow(code, now);
      return row && { ...roomOf(row), attachmentIds: selectAttachmentIds.all(row.id) };
    }),
    attachment: (code: string, id: string, now: number) => selectAttachment.get(code, now, id),
    attachmentBytes: () => selectAttachmentBytes.get() ?? 0,
    count: () => selectCount.get() ?? 0,
    latestExpiry: (atMost: number) => selectLatestExpiry.get(atMost) ?? undefined,
    codesAfter: (code: string, now: number, limit: number) => selectCodes.all(code, now, limit),
    value: (name: string) => selectValue.get(name),
    values: (): Texts => Object.fromEntries(selectValues.all()),
  };
}

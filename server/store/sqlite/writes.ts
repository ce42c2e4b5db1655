import type { Database } from 'better-sqlite3';
import { unpackCommits, type Batch, type Commit } from './batch.ts';
import { prepareSelectRoom, prepareSelectValue } from './reads.ts';
import { parseRecent, placeParts, type Entry } from './recent-parts.ts';
import { prepareRemoval } from './removal.ts';

const PROBE_BYTES = 256 * 1024;
/** A row is 4 kB at most, and usually a quarter of that. */
const MOST_KNOWN_ROWS = 10_000;

interface KnownRow {
  id: number;
  seq: number;
  expiresAt: number;
  recent: Entry[];
}

function prepareWriteTexts(db: Database, table: 'parts' | 'attachments') {
  const put = db.prepare(`INSERT INTO ${table} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text`);
  const remove = db.prepare(`DELETE FROM ${table} WHERE room = ? AND name = ?`);
  return (room: number, texts: Entry[]): void => {
    for (const [name, text] of texts) {
      if (text) put.run(room, name, text);
      else remove.run(room, name);
    }
  };
}

export type Writes = ReturnType<typeof prepareWrites>;

/** All that may wait for the disk. It runs in the writer's thread. */
export function prepareWrites(db: Database) {
  const removal = prepareRemoval(db);
  const writeParts = prepareWriteTexts(db, 'parts');
  const writeAttachments = prepareWriteTexts(db, 'attachments');
  const selectRoom = prepareSelectRoom(db);
  const insertRoom = db.prepare('INSERT INTO rooms (code, seq, expires_at, head) VALUES (?, ?, ?, ?)');
  const updateRoom = db.prepare('UPDATE rooms SET seq = ?, head = ?, recent = ? WHERE id = ?');
  const updateExpiry = db.prepare('UPDATE rooms SET expires_at = ? WHERE id = ?');
  const selectValue = prepareSelectValue(db);
  const insertValue = db.prepare('INSERT INTO server_values VALUES (?, ?) ON CONFLICT DO NOTHING');
  const replaceValue = db.prepare('REPLACE INTO server_values VALUES (?, ?)');
  const deleteValue = db.prepare('DELETE FROM server_values WHERE name = ? AND text = ?');
  const setProbe = db.prepare('UPDATE status SET probe = ?');
  /** Changes only when another connection has written. */
  const selectDataVersion = db.prepare<[], number>('PRAGMA data_version').pluck();

  /** The rows as this connection left them, which spares a move reading its own back. */
  const known = new Map<string, KnownRow>();
  let knownAtVersion: number | undefined;
  let reportedVersion = selectDataVersion.get();

  function readRow(code: string): KnownRow | undefined {
    const row = selectRoom.get(code);
    return row && { id: row.id, seq: row.seq, expiresAt: row.expiresAt, recent: parseRecent(row.recent) };
  }

  function write({ code, expectedSeq, seq, expiresAt, head, parts, attachments }: Commit, now: number): boolean {
    const row = known.get(code) ?? readRow(code);
    const isThere = row !== undefined && row.expiresAt > now;
    if ((isThere ? row.seq : 0) !== expectedSeq) return false;
    let id: number;
    if (isThere) {
      id = row.id;
      const { inRow, text, apart } = placeParts(row.recent, parts, head);
      updateRoom.run(seq, head, text, id);
      // Most commits keep the expiry, and leaving that column alone spares its index a write.
      if (expiresAt !== row.expiresAt) updateExpiry.run(expiresAt, id);
      writeParts(id, apart);
      known.set(code, { id, seq, expiresAt, recent: inRow });
    } else {
      if (row) removal.discard(row.id);
      known.delete(code);
      id = Number(insertRoom.run(code, seq, expiresAt, head).lastInsertRowid);
      writeParts(id, parts);
    }
    writeAttachments(id, attachments);
    return true;
  }

  const writeAll = db.transaction((commits: Commit[], now: number) => {
    const version = selectDataVersion.get();
    if (version !== knownAtVersion || known.size > MOST_KNOWN_ROWS) known.clear();
    knownAtVersion = version;
    return commits.map((commit) => write(commit, now));
  });

  const discard = db.transaction((code: string, now: number) => {
    const row = selectRoom.get(code);
    if (row) removal.discard(row.id);
    known.delete(code);
    return row !== undefined && row.expiresAt > now;
  });

  return {
    /** One transaction and one disk sync for all. Says for each whether it was stored. */
    commit(batch: Batch, now: number): boolean[] {
      try {
        return writeAll.immediate(unpackCommits(batch), now);
      } catch (error) {
        known.clear();
        throw error;
      }
    },
    delete: (code: string, now: number) => discard.immediate(code, now),
    sweep(now: number): boolean {
      known.clear();
      return removal.sweep(now);
    },
    /** Gives the text that counts, which is another's if they were first. */
    addValue: (name: string, text: string) =>
      insertValue.run(name, text).changes === 1 ? text : (selectValue.get(name) ?? text),
    replaceValue: (name: string, text: string) => void replaceValue.run(name, text),
    deleteValue: (name: string, text: string) => deleteValue.run(name, text).changes === 1,
    /** Since this was last asked. */
    hasAnotherWritten(): boolean {
      const before = reportedVersion;
      reportedVersion = selectDataVersion.get();
      return reportedVersion !== before;
    },
    /** Throws unless there is space for a good many commits. */
    probe(): void {
      // A log that has been copied into the database is written again from its start, which needs no new space.
      db.pragma('wal_checkpoint(PASSIVE)');
      setProbe.run(Buffer.alloc(PROBE_BYTES, 1));
      setProbe.run(null);
    },
    close: () => void db.close(),
  };
}

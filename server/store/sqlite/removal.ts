import type { Database } from 'better-sqlite3';
import { ROOMS_AT_ONCE } from '../expiry.ts';
import { DISCARDED } from './schema.ts';

/** About how much one step removes or gives back. Moves wait for a step, so it has to be short. */
const STEP_BYTES = 1024 * 1024;
const PAGE_BYTES = 4096;

/** Deleting a room only marks it, since it may hold hundreds of megabytes. Its rows and their space go in small steps. */
export function prepareRemoval(db: Database) {
  // No room's code starts with "#", so the old one is free at once.
  const mark = `UPDATE rooms SET code = '#' || id, expires_at = ${DISCARDED}`;
  const discard = db.prepare<[number]>(`${mark} WHERE id = ?`);
  const discardExpired = db.prepare<[number]>(
    `${mark} WHERE id IN (SELECT id FROM rooms WHERE expires_at > ${DISCARDED} AND expires_at <= ? LIMIT ${ROOMS_AT_ONCE})`,
  );
  const selectDiscarded = db
    .prepare<[], number>(`SELECT id FROM rooms WHERE expires_at = ${DISCARDED} LIMIT 1`)
    .pluck();
  const deleteOneOf = (table: string) =>
    db
      .prepare<[number], number>(
        `DELETE FROM ${table} WHERE rowid = (SELECT rowid FROM ${table} WHERE room = ?) RETURNING octet_length(text)`,
      )
      .pluck();
  const deleteAttachment = deleteOneOf('attachments');
  const deletePart = deleteOneOf('parts');
  const deleteRoom = db.prepare<[number]>('DELETE FROM rooms WHERE id = ?');
  const freePages = () => db.pragma('freelist_count', { simple: true }) as number;

  /** Says whether there may be more. */
  function removeRows(): boolean {
    for (let removed = 0; removed < STEP_BYTES;) {
      const room = selectDiscarded.get();
      if (room === undefined) return false;
      const bytes = deleteAttachment.get(room) ?? deletePart.get(room);
      if (bytes === undefined) deleteRoom.run(room);
      // However short a row is, removing it may write a page.
      removed += Math.max(bytes ?? 0, PAGE_BYTES);
    }
    return true;
  }

  /** Says whether there may be more. */
  function shrinkFile(): boolean {
    const before = freePages();
    if (before > 0) db.exec(`PRAGMA incremental_vacuum(${STEP_BYTES / PAGE_BYTES})`);
    const after = freePages();
    return after > 0 && after < before;
  }

  const step = db.transaction((now: number) => {
    const hasExpired = discardExpired.run(now).changes > 0;
    return [hasExpired, removeRows(), shrinkFile()].includes(true);
  });

  return {
    discard: (room: number) => void discard.run(room),
    /** Takes one step, with the rooms that have expired by `now`, and says whether there may be more to do. */
    sweep(now: number): boolean {
      if (step.immediate(now)) return true;
      // The file is cut short only when the log is copied into it.
      db.pragma('wal_checkpoint(PASSIVE)');
      return false;
    },
  };
}

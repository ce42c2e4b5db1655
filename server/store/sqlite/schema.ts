import type { Database } from 'better-sqlite3';

/** Step N takes a database from version N to N + 1. A released step never changes. */
const migrations = [
  `-- A move rewrites one short row here. Ids rise, so the rooms of one evening share pages.
   CREATE TABLE rooms (
     id INTEGER PRIMARY KEY,
     code TEXT NOT NULL UNIQUE,
     seq INTEGER NOT NULL,
     expires_at INTEGER NOT NULL,
     head TEXT NOT NULL
   ) STRICT;
   CREATE INDEX rooms_by_expiry ON rooms (expires_at);

   CREATE TABLE parts (
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     name TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (room, name)
   ) STRICT;

   -- One row. count(*) would read the whole index. "probe" is written to see whether a full disk has room again.
   CREATE TABLE status (rooms INTEGER NOT NULL, probe BLOB) STRICT;
   INSERT INTO status VALUES (0, NULL);
   CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN UPDATE status SET rooms = rooms + 1; END;
   CREATE TRIGGER room_removed AFTER DELETE ON rooms BEGIN UPDATE status SET rooms = rooms - 1; END;`,

  `-- The parts that changed last, as JSON pairs. They count instead of those of the same names in "parts".
   ALTER TABLE rooms ADD COLUMN recent TEXT NOT NULL DEFAULT '[]';

   CREATE TABLE attachments (
     room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
     name TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (room, name)
   ) STRICT;

   CREATE TABLE server_values (name TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;`,

  `-- From this format on, "expires_at" counts only the time in which a server ran, and is no date.
   -- "recent" is written in a new form, which recent-parts.ts describes.
   ALTER TABLE status ADD COLUMN attachment_bytes INTEGER NOT NULL DEFAULT 0;
   UPDATE status SET attachment_bytes = (SELECT coalesce(sum(octet_length(text)), 0) FROM attachments);
   CREATE TRIGGER attachment_added AFTER INSERT ON attachments BEGIN
     UPDATE status SET attachment_bytes = attachment_bytes + octet_length(new.text);
   END;
   CREATE TRIGGER attachment_replaced AFTER UPDATE ON attachments BEGIN
     UPDATE status SET attachment_bytes = attachment_bytes + octet_length(new.text) - octet_length(old.text);
   END;
   CREATE TRIGGER attachment_removed AFTER DELETE ON attachments BEGIN
     UPDATE status SET attachment_bytes = attachment_bytes - octet_length(old.text);
   END;`,
];

export const FORMAT = migrations.length;

/** View N gives a database of version N what step N would add. Temporary objects belong to the connection alone. */
const views = [
  '',
  `CREATE TEMP VIEW rooms AS SELECT *, '[]' AS recent FROM main.rooms;
   CREATE TEMP TABLE attachments (room INTEGER, name TEXT, text TEXT);
   CREATE TEMP TABLE server_values (name TEXT, text TEXT);`,

  `CREATE TEMP VIEW status AS
     SELECT *, (SELECT coalesce(sum(octet_length(text)), 0) FROM attachments) AS attachment_bytes FROM main.status;`,
];

/** The expiry of a room that has been deleted, and whose rows are still to be removed. */
export const DISCARDED = Number.MIN_SAFE_INTEGER;

/** 0 for a new database. Throws for one that this release cannot read. */
export function formatOf(db: Database): number {
  const format = db.pragma('user_version', { simple: true }) as number;
  if (format <= FORMAT) return format;
  throw new Error(
    `its database is from a newer Parlour (format ${format}; this one reads up to ${FORMAT}) ` +
      'and was left untouched. Upgrade Parlour, or set another PARLOUR_DATA_DIR',
  );
}

export function migrate(db: Database): void {
  // Also with nothing to migrate, a write transaction shows now, not at the first move, that the file is read-only.
  db.transaction(() => {
    for (const [from, step] of [...migrations.entries()].slice(formatOf(db))) {
      db.exec(`${step}; PRAGMA user_version = ${from + 1}`);
    }
    db.exec('UPDATE status SET probe = NULL');
  }).immediate();
}

/** Lets today's queries read an older database, without changing it. */
export function viewAsCurrent(db: Database): void {
  db.pragma('temp_store = MEMORY');
  for (const view of views.slice(formatOf(db))) db.exec(view);
}

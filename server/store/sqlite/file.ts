import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf, storageError } from './errors.ts';
import { FORMAT, formatOf, migrate, viewAsCurrent } from './schema.ts';

const BUSY_MS = 2000;
/** The value of `auto_vacuum` with which free pages can be given back a few at a time. */
const INCREMENTAL = 2;

export class NoDatabaseError extends Error {}

export const databasePath = (dataDir: string) => join(dataDir, 'parlour.db');

/** SQLite gives its side files the mode of the main one, so making that first keeps them all private. */
function createPrivately(dataDir: string, file: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/**
 * Claims the folder for one server and returns the way to release it. The claim is a lock that the system drops when
 * the process dies, on a file of its own so that a backup can still read the rooms.
 */
export function claimFolder(dataDir: string, ifTaken: string): () => void {
  const file = join(dataDir, 'parlour.lock');
  let lock: Database.Database | undefined;
  try {
    createPrivately(dataDir, file);
    lock = new Database(file, { timeout: 250 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => lock?.close();
  } catch (error) {
    lock?.close();
    if (!codeOf(error).startsWith('SQLITE_BUSY')) throw storageError(dataDir, error);
    throw new Error(ifTaken, { cause: error });
  }
}

function requireDatabase(dataDir: string, exists = existsSync(databasePath(dataDir))): void {
  if (exists) return;
  throw new NoDatabaseError(
    `There is no Parlour database in ${dataDir}. Set PARLOUR_DATA_DIR or REDIS_URL as for the server.`,
  );
}

function connect(dataDir: string, prepare: (db: Database.Database) => void, readonly = false): Database.Database {
  let db: Database.Database | undefined;
  try {
    db = new Database(databasePath(dataDir), { timeout: BUSY_MS, fileMustExist: true, readonly });
    prepare(db);
    return db;
  } catch (error) {
    db?.close();
    throw error instanceof NoDatabaseError ? error : storageError(dataDir, error);
  }
}

/** A connection that changes nothing, to a database of any format up to this release's. */
export function openToRead(dataDir: string): Database.Database {
  requireDatabase(dataDir);
  // On closing, a writable connection would merge a log that is there, and a read-only one would leave a new one behind.
  const hasLog = existsSync(`${databasePath(dataDir)}-wal`);
  function prepare(db: Database.Database) {
    requireDatabase(dataDir, formatOf(db) > 0);
    viewAsCurrent(db);
    db.pragma('query_only = ON');
  }
  return connect(dataDir, prepare, hasLog);
}

function syncEveryTransaction(db: Database.Database): void {
  db.pragma('synchronous = FULL');
  // On macOS a plain fsync stops at the drive's cache.
  db.pragma('fullfsync = ON');
  db.pragma(`journal_size_limit = ${16 * 1024 * 1024}`);
  db.pragma('foreign_keys = ON');
}

/** A connection to a database that `bringUpToDate` has prepared. */
export const openToWrite = (dataDir: string) => connect(dataDir, syncEveryTransaction);

/** Gives the copy's path. An earlier copy is never written over, and one that is cut short never gets the name. */
function keepCopy(db: Database.Database, dataDir: string, format: number): string {
  let copy = join(dataDir, `parlour-format-${format}.db`);
  for (let number = 2; existsSync(copy); number++) copy = join(dataDir, `parlour-format-${format}-${number}.db`);
  const draft = join(dataDir, 'parlour-copy.draft');
  try {
    rmSync(draft, { force: true });
    createPrivately(dataDir, draft);
    db.prepare('VACUUM INTO ?').run(draft);
    renameSync(draft, copy);
    return copy;
  } finally {
    rmSync(draft, { force: true });
  }
}

export interface OpeningOptions {
  /** For a command that may run beside the server that has claimed the folder. */
  besideServer?: boolean;
  mustExist?: boolean;
  /** Told what an operator should know about a conversion. */
  warn?: (message: string) => void;
}

function convert(db: Database.Database, dataDir: string, { besideServer, warn }: OpeningOptions): void {
  const olderServer = 'an older Parlour server is using it, and would not understand the change. Upgrade that first';
  const release = besideServer ? claimFolder(dataDir, olderServer) : undefined;
  try {
    const copy = keepCopy(db, dataDir, formatOf(db));
    try {
      migrate(db);
    } catch (error) {
      // Or a server that is restarted again and again would fill the disk with copies.
      rmSync(copy);
      throw error;
    }
    warn?.(`Converted the database to this release's format. A copy of it as it was is in ${copy}.`);
  } finally {
    release?.();
  }
}

const canShrink = (db: Database.Database) => db.pragma('auto_vacuum', { simple: true }) === INCREMENTAL;

/** A file that was made without `auto_vacuum` has to be rewritten once. Play does not depend on it. */
function makeShrinkable(db: Database.Database, dataDir: string, { warn }: OpeningOptions): void {
  try {
    db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    if (!/^SQLITE_(FULL|IOERR|CANTOPEN)/.test(codeOf(error))) throw error;
    warn?.(`There is no space to compact the database in ${dataDir}. It will not shrink until a start finds some.`);
  }
}

/** Makes the folder's database, or converts an older one after keeping a copy of it. */
export function bringUpToDate(dataDir: string, options: OpeningOptions = {}): void {
  if (options.mustExist) requireDatabase(dataDir);
  try {
    createPrivately(dataDir, databasePath(dataDir));
  } catch (error) {
    throw storageError(dataDir, error);
  }
  connect(dataDir, (db) => {
    const format = formatOf(db);
    syncEveryTransaction(db);
    // This comes first, since it takes effect at once only on an empty file.
    if (!canShrink(db)) db.pragma(`auto_vacuum = ${INCREMENTAL}`);
    db.pragma('journal_mode = WAL');
    if (format > 0 && format < FORMAT) convert(db, dataDir, options);
    else migrate(db);
    if (!canShrink(db) && !options.besideServer) makeShrinkable(db, dataDir, options);
  }).close();
}

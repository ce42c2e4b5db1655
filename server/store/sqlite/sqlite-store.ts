import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { Batch } from './batch.ts';
import { CommitQueue } from './commit-queue.ts';
import { storageError } from './errors.ts';
import { bringUpToDate, claimFolder, openToRead, type OpeningOptions } from './file.ts';
import { prepareReads, type Reads } from './reads.ts';
import { DISCARDED } from './schema.ts';
import { SqliteWatches } from './watches.ts';
import { WriterThread, type Writer } from './writer.ts';
import { NEXT_STEP_MS, ROOMS_AT_ONCE, Sweeper } from '../expiry.ts';
import { spareOf } from '../space.ts';
import type { RoomUpdate, ListedRoom, Store, StoredRoom, Texts, Watch, Watcher } from '../store.ts';

const PROBE_EVERY_MS = 1000;

interface SqliteOptions extends OpeningOptions {
  now?: () => number;
  /** Nothing is changed, not even an older format. The disk may be full. */
  onlyToRead?: boolean;
  /** Told the cause when the storage stops working. */
  onFailure?: (error: Error) => void;
}

/** Rooms in one file, for one server. This thread reads them, and the `writer` makes every change. */
export class SqliteStore implements Store {
  readonly shared = false;
  readonly #db: Database;
  readonly #reads: Reads;
  readonly #writer: Writer;
  readonly #commits = new CommitQueue((batch) => this.#write(batch));
  readonly #watches: SqliteWatches;
  readonly #now: () => number;
  readonly #onFailure: SqliteOptions['onFailure'];
  readonly #release: (() => void) | undefined;
  readonly #sweeper: Sweeper | undefined;
  /** Runs exactly while the storage is unavailable. */
  #probing: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  constructor(db: Database, writer: Writer, options: SqliteOptions = {}, release?: () => void) {
    this.#db = db;
    this.#reads = prepareReads(db);
    this.#writer = writer;
    this.#watches = new SqliteWatches(writer);
    this.#now = options.now ?? Date.now;
    this.#onFailure = options.onFailure;
    this.#release = release;
    if (!options.besideServer) this.#sweeper = new Sweeper(() => writer.ask('sweep', this.#now()).catch(this.#failed));
  }

  load(code: string): Promise<StoredRoom | undefined> {
    return this.#read(() => this.#reads.room(code, this.#now()));
  }

  loadWithAttachmentIds(code: string): Promise<ListedRoom | undefined> {
    return this.#read(() => this.#reads.roomWithAttachmentIds(code, this.#now()));
  }

  attachment(code: string, id: string): Promise<string | undefined> {
    return this.#read(() => this.#reads.attachment(code, id, this.#now()));
  }

  attachmentBytes(): Promise<number> {
    return this.#read(this.#reads.attachmentBytes);
  }

  spareBytes(): Promise<number> {
    return this.#read(() => {
      const { blocks, bavail, bsize } = statfsSync(dirname(this.#db.name));
      // A file system that does not know its size gives 0.
      return blocks === 0 ? Infinity : spareOf({ total: blocks * bsize, free: bavail * bsize });
    });
  }

  commit(code: string, expectedSeq: number, change: RoomUpdate): Promise<boolean> {
    return this.#commits.add(code, expectedSeq, change);
  }

  async delete(code: string): Promise<boolean> {
    this.#commits.flush();
    if (!(await this.#writer.ask('delete', code, this.#now()))) return false;
    this.#watches.tellLagged(code);
    if (this.#sweeper) this.#sweeper.hurry();
    // A command frees the space itself, since no server may be running. Expiring rooms is left to a server.
    else while (await this.#writer.ask('sweep', DISCARDED).catch(() => false)) await sleep(NEXT_STEP_MS);
    return true;
  }

  watch(code: string, watcher: Watcher): Promise<Watch> {
    if (this.#probing) watcher.available(false);
    return Promise.resolve(this.#watches.add(code, watcher));
  }

  count(): Promise<number> {
    return this.#read(this.#reads.count);
  }

  latestExpiry(atMost: number): Promise<number | undefined> {
    return this.#read(() => this.#reads.latestExpiry(atMost));
  }

  async *codes(): AsyncIterable<string> {
    for (let last: string | undefined = ''; last !== undefined; await nextTurn()) {
      const after: string = last;
      const page: string[] = await this.#read(() => this.#reads.codesAfter(after, this.#now(), ROOMS_AT_ONCE));
      yield* page;
      last = page.at(-1);
    }
  }

  async value(name: string, create: () => string): Promise<string> {
    return (await this.#read(() => this.#reads.value(name))) ?? this.#writer.ask('addValue', name, create());
  }

  values(): Promise<Texts> {
    return this.#read(this.#reads.values);
  }

  replaceValue(name: string, text: string): Promise<void> {
    return this.#writer.ask('replaceValue', name, text);
  }

  deleteValue(name: string, text: string): Promise<boolean> {
    return this.#writer.ask('deleteValue', name, text);
  }

  ready(): Promise<boolean> {
    return Promise.resolve(this.#db.open && !this.#probing);
  }

  close(): Promise<void> {
    this.#commits.flush();
    clearInterval(this.#probing);
    this.#sweeper?.stop();
    this.#watches.close();
    // The writer goes last, since only a connection that may write merges the log into the file.
    this.#db.close();
    return (this.#closing ??= this.#writer.close().finally(this.#release));
  }

  #read<T>(query: () => T): Promise<T> {
    try {
      return Promise.resolve(query());
    } catch (error) {
      return Promise.reject(storageError(dirname(this.#db.name), error));
    }
  }

  async #write(batch: Batch): Promise<boolean[]> {
    const stored = await this.#writer.ask('commit', batch, this.#now()).catch(this.#failed);
    // A batch of conflicts writes nothing, so it says nothing about the disk.
    if (this.#probing && stored.includes(true)) this.#recovered();
    return stored;
  }

  readonly #failed = (error: Error): never => {
    if (this.#probing || !this.#db.open) throw error;
    const probe = () => void this.#writer.ask('probe').then(this.#recovered, () => undefined);
    this.#probing = setInterval(probe, PROBE_EVERY_MS).unref();
    this.#onFailure?.(error);
    this.#watches.tellAvailable(false);
    throw error;
  };

  readonly #recovered = (): void => {
    if (!this.#probing || !this.#db.open) return;
    clearInterval(this.#probing);
    this.#probing = undefined;
    this.#watches.tellAvailable(true);
  };
}

/**
 * `workerFile` is the built worker.ts. Throws, with the reason, if the folder cannot be written, is another server's,
 * or is from a newer release.
 */
export function openSqliteStore(dataDir: string, workerFile: URL, options: SqliteOptions = {}): Store {
  const ifTaken =
    `Another Parlour server is already using ${dataDir}, and two would not see each other's moves. ` +
    'Stop it, give this one its own PARLOUR_DATA_DIR, or set REDIS_URL to share rooms between servers.';
  const release = options.besideServer ? undefined : claimFolder(dataDir, ifTaken);
  try {
    if (!options.onlyToRead) bringUpToDate(dataDir, options);
    return new SqliteStore(openToRead(dataDir), new WriterThread(workerFile, dataDir), options, release);
  } catch (error) {
    release?.();
    throw error;
  }
}

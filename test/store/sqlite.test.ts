import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { NEXT_STEP_MS, SWEEP_EVERY_MS } from '../../server/store/expiry.ts';
import { CommitQueue } from '../../server/store/sqlite/commit-queue.ts';
import { storageError } from '../../server/store/sqlite/errors.ts';
import { bringUpToDate, databasePath, openToRead, openToWrite } from '../../server/store/sqlite/file.ts';
import { openSqliteStore as openWithWorker, SqliteStore } from '../../server/store/sqlite/sqlite-store.ts';
import { prepareWrites } from '../../server/store/sqlite/writes.ts';
import { temporaryFolder } from '../support/folder.ts';
import { soon } from '../support/soon.ts';
import { keepsTheStoreContract, newCode, room, spyWatcher } from './contract.ts';
import { WORKER_FILE } from './sqlite-folder.ts';

let folder: string;
beforeEach(() => {
  folder = join(temporaryFolder(), 'a new', 'föl’der');
});

const openSqliteStore = (path: string, options = {}) => openWithWorker(path, WORKER_FILE, options);

/** A store that writes from this thread, through a connection that the test can meddle with. */
function openWithDatabase(options = {}) {
  bringUpToDate(folder);
  const db = openToWrite(folder);
  const writes = prepareWrites(db);
  const ask = (name, ...args) =>
    Promise.resolve()
      .then(() => writes[name](...args))
      .catch((error) => Promise.reject(storageError(folder, error)));
  const store = new SqliteStore(openToRead(folder), { ask, close: () => ask('close') }, options);
  onTestFinished(() => store.close());
  return { db, store };
}

describe('the store contract', () => keepsTheStoreContract((clock) => openSqliteStore(folder, clock)));

describe('writing', () => {
  const pagesLogged = (db) => db.pragma('wal_checkpoint(RESTART)')[0].log;

  test('every transaction is synced to the write-ahead log', () => {
    const { db } = openWithDatabase();
    expect(db.pragma('journal_mode', { simple: true })).toBe('wal');
    expect(db.pragma('synchronous', { simple: true })).toBe(2);
  });

  test("a move writes one page however big the room's other parts and attachments are, and rooms of one turn share pages", async () => {
    const { db, store } = openWithDatabase();
    const codes = Array.from({ length: 40 }, newCode);
    const move = (seq) =>
      room(seq, { 'table:1': String(seq).repeat(500), [`receipts:${seq % 2}`]: String(seq).repeat(80) });
    const chat = 'x'.repeat(20_000);
    const attachments = Object.fromEntries(codes.map((id) => [id, 'x'.repeat(500)]));
    await Promise.all(codes.map((code) => store.commit(code, 0, { ...room(1, { chat }), attachments })));
    for (const seq of [2, 3]) await Promise.all(codes.map((code) => store.commit(code, seq - 1, move(seq))));
    pagesLogged(db);

    await Promise.all(codes.map((code) => store.commit(code, 3, move(4))));
    expect(pagesLogged(db)).toBeLessThanOrEqual(10);
    await store.commit(codes[20], 4, move(5));
    expect(pagesLogged(db)).toBe(1);
  });

  test("a long part leaves the room's row once it stops changing, so that later moves do not copy it", async () => {
    const { db, store } = openWithDatabase();
    const scoreboard = 'x'.repeat(2000);
    await store.commit('BCDFG', 0, room(1, {}));
    await store.commit('BCDFG', 1, room(2, { scoreboard }));
    await store.commit('BCDFG', 2, room(3, { 'table:0': 'moved' }));
    expect(db.prepare('SELECT recent FROM rooms').pluck().get()).toBe('[["table:0",5]]\nmoved');
    expect((await store.load('BCDFG'))?.parts).toMatchObject({ scoreboard, 'table:0': 'moved' });
  });

  test("parts that share the room's row stay apart, whatever characters they hold", async () => {
    const { store } = openWithDatabase();
    const parts = { first: 'a\nb\0"é😀', last: '["c",1]\n' };
    await store.commit('BCDFG', 0, room(1, {}));
    await store.commit('BCDFG', 1, room(2, { high: 'x\ud83d', low: '\ude00y', alone: '\ud83d.', ...parts }));
    expect((await store.load('BCDFG'))?.parts).toMatchObject(parts);
  });

  test('expired rooms are deleted with their parts, a batch at a time', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    let now = 0;
    const { db, store } = openWithDatabase({ now: () => now });
    await store.commit('KEPT', 0, room(1, { chat: 'new' }, 11));
    await Promise.all(Array.from({ length: 500 }, () => store.commit(newCode(), 0, room(1, { chat: 'old' }, 10))));
    now = 10;

    await vi.advanceTimersByTimeAsync(SWEEP_EVERY_MS - 1);
    expect(await store.count()).toBe(501);
    await vi.advanceTimersByTimeAsync(1);
    expect(await store.count()).toBe(301);
    await vi.advanceTimersByTimeAsync(1000);
    expect(await store.count()).toBe(1);
    expect(db.prepare('SELECT text FROM parts').pluck().all()).toEqual(['new']);
  });

  test.each([
    ['the disk is full', 'max_page_count = 1', 'max_page_count = 1000000'],
    ['it is read-only', 'query_only = ON', 'query_only = OFF'],
  ])('while %s, commits fail with that cause, and the store recovers by itself', async (cause, fault, repair) => {
    const onFailure = vi.fn();
    const { db, store } = openWithDatabase({ onFailure });
    const availability: boolean[] = [];
    await store.watch('SMALL', { ...spyWatcher(), available: (available) => availability.push(available) });
    await store.commit('SMALL', 0, room(1));

    db.pragma(fault);
    const commits = [store.commit('SMALL', 1, room(2)), store.commit('BIG', 0, room(1, { chat: 'x'.repeat(50_000) }))];
    await Promise.all(commits.map((commit) => expect(commit).rejects.toThrow(`${folder}: ${cause}`)));
    expect(await store.ready()).toBe(false);
    expect(onFailure).toHaveBeenCalledOnce();
    expect([await store.load('SMALL'), await store.load('BIG')]).toEqual([room(1), undefined]);

    db.pragma(repair);
    await soon(() => expect(availability).toEqual([false, true]));
    expect(await store.ready()).toBe(true);
    expect(await store.commit('SMALL', 1, room(2))).toBe(true);
  });
});

describe("the writer's thread", () => {
  test('while a commit waits for the disk, this thread reads on, and sees nothing of it', async () => {
    const store = openSqliteStore(folder);
    onTestFinished(() => store.close());
    await store.commit('ROOM', 0, room(1));
    const other = new Database(databasePath(folder)).exec('BEGIN IMMEDIATE');
    const acknowledged = vi.fn();
    const commit = store.commit('ROOM', 1, room(2)).then(acknowledged);
    await nextTurn();
    expect(await store.load('ROOM')).toEqual(room(1));
    expect(acknowledged).not.toHaveBeenCalled();
    other.close();
    await commit;
    expect(acknowledged).toHaveBeenCalledWith(true);
  });

  test("it knows a room's row without reading it, and still notices another connection's commit", async () => {
    const [server, command] = [openSqliteStore(folder), openSqliteStore(folder, { besideServer: true })];
    onTestFinished(() => server.close().then(() => command.close()));
    await server.commit('ROOM', 0, room(1));
    await server.commit('ROOM', 1, room(2, { table: 'old' }));
    await command.commit('ROOM', 2, room(3, { table: 'restored' }));
    expect([await server.commit('ROOM', 2, room(3)), await server.commit('ROOM', 3, room(4))]).toEqual([false, true]);
    expect(await server.load('ROOM')).toEqual(room(4, { table: 'restored' }));
  });

  test('if it dies, the commit fails with the cause, and the next has a new thread', async () => {
    const file = join(temporaryFolder(), 'worker.mjs');
    writeFileSync(file, 'throw new Error("out of luck")');
    const store = openWithWorker(folder, pathToFileURL(file));
    onTestFinished(() => store.close());
    await expect(store.commit('ROOM', 0, room(1))).rejects.toThrow('out of luck');
    writeFileSync(file, `import ${JSON.stringify(WORKER_FILE.href)}`);
    await soon(async () => expect(await store.ready()).toBe(true));
    expect(await store.commit('ROOM', 0, room(1))).toBe(true);
  });

  test('commits that come during a sync share the next, after a pause that a quiet server does not make', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const syncs: (() => void)[] = [];
    const queue = new CommitQueue(() => new Promise((resolve) => syncs.push(() => resolve([true, true]))));
    const add = () => queue.add(newCode(), 0, room(1));
    const syncsAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => syncs.length);

    const first = add();
    expect(await syncsAfter(0)).toBe(1);
    syncs[0]();
    await first.then(() => void add());
    expect(await syncsAfter(0)).toBe(2);

    const shared = Promise.all([add(), add()]);
    syncs[1]();
    expect([await syncsAfter(3), await syncsAfter(1)]).toEqual([2, 3]);
    syncs[2]();
    expect(await shared).toEqual([true, true]);
  });
});

describe('space', () => {
  const MEGABYTE = 1024 * 1024;
  const drawings = Object.fromEntries(Array.from({ length: 400 }, (_, id) => [id, 'x'.repeat(20_000)]));
  const fileSize = () => statSync(databasePath(folder)).size;

  test('a large room is gone at once, and its space comes back in small steps while others play on', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { store } = openWithDatabase();
    await store.commit('LARGE', 0, { ...room(1), attachments: drawings });
    await store.commit('OTHER', 0, { ...room(1), attachments: { a: 'y'.repeat(20_000) } });
    expect(fileSize()).toBeGreaterThan(7 * MEGABYTE);

    await store.delete('LARGE');
    expect([await store.load('LARGE'), await store.count()]).toEqual([undefined, 1]);
    for (let seq = 1; seq < 15; seq++) {
      const before = await store.attachmentBytes();
      await vi.advanceTimersByTimeAsync(NEXT_STEP_MS);
      expect(before - (await store.attachmentBytes())).toBeLessThan(1.1 * MEGABYTE);
      expect(await store.commit('OTHER', seq, room(seq + 1))).toBe(true);
    }
    expect(fileSize()).toBeLessThan(0.1 * MEGABYTE);
    expect(await store.attachment('OTHER', 'a')).toBe('y'.repeat(20_000));
  });

  test('a command that deletes a room gives its space back too, and expires no other', async () => {
    const store = openSqliteStore(folder, { besideServer: true });
    await store.commit('LARGE', 0, { ...room(1), attachments: drawings });
    await store.commit('OVERDUE', 0, room(1, {}, 1));
    await store.delete('LARGE');
    expect(await store.count()).toBe(1);
    await store.close();
    expect(fileSize()).toBeLessThan(0.1 * MEGABYTE);
  });
});

describe('opening', () => {
  test('the folder and its files are private', async () => {
    const { mode } = statSync(join(folder, '..', '..'));
    const store = openSqliteStore(folder);
    await store.commit('ROOM', 0, room(1));
    const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
    // Compared with a folder that the system made private, since Windows has no such bits.
    expect(paths.map((path) => statSync(path).mode & 0o066)).toEqual(Array(5).fill(mode & 0o066));
    await store.close();
  });

  test('a second server is refused with the reason, while a backup can read beside the first', async () => {
    const server = openSqliteStore(folder);
    expect(() => openSqliteStore(folder)).toThrow(`Another Parlour server is already using ${folder}`);
    const backup = openSqliteStore(folder, { besideServer: true, onlyToRead: true });
    await server.commit('ROOM', 0, room(1));
    expect(await backup.load('ROOM')).toEqual(room(1));
    await Promise.all([backup.close(), server.close()]);
    await openSqliteStore(folder).close();
  });

  test('a database from a newer release is refused and left as it is', async () => {
    await openSqliteStore(folder).close();
    new Database(databasePath(folder)).exec('PRAGMA user_version = 4; PRAGMA journal_mode = DELETE').close();
    const before = readFileSync(databasePath(folder));
    expect(() => openSqliteStore(folder)).toThrow('from a newer Parlour (format 4');
    expect(readFileSync(databasePath(folder)).equals(before)).toBe(true);
  });

  test('a file that is no database is refused and left as it is', async () => {
    await openSqliteStore(folder).close();
    const text = 'Shopping list\n'.repeat(100);
    writeFileSync(databasePath(folder), text);
    expect(() => openSqliteStore(folder)).toThrow('the database in it is damaged');
    expect(readFileSync(databasePath(folder), 'utf8')).toBe(text);
  });

  test('a data folder that is a file is refused', () => {
    const file = join(temporaryFolder(), 'file');
    writeFileSync(file, '');
    expect(() => openSqliteStore(file)).toThrow('it is not a folder');
  });
});

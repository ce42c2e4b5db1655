import { statfsSync, type StatsFs } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqliteStore } from '../../server/store/sqlite/sqlite-store.ts';
import type { Store } from '../../server/store/store.ts';
import { runCommand } from '../support/command.ts';
import { temporaryFolder } from '../support/folder.ts';
import { createRoom } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { openRooms, playColumns, RED_WINS } from '../support/rooms.ts';
import { startServer } from '../support/server.ts';
import { openNode } from './redis-node.ts';
import { WORKER_FILE } from './sqlite-folder.ts';

vi.mock('node:fs', async (original) => ({ ...(await original()), statfsSync: vi.fn() }));

const MB = 1024 * 1024;

const setDisk = (totalMb: number, freeMb: number) =>
  vi.mocked(statfsSync).mockReturnValue({ bsize: MB, blocks: totalMb, bavail: freeMb } as StatsFs);

function openSqlite() {
  const store = openSqliteStore(temporaryFolder(), WORKER_FILE);
  onTestFinished(() => store.close());
  return store;
}

/** Plays a match to its end in a new room, and gives what is full, if anything is. */
async function fullAfterMatch(store: Store) {
  const rooms = openRooms({ store });
  const guests = await rooms.match('connect-four', 'Ann', 'Bob');
  await playColumns(guests, RED_WINS);
  const { entries } = await rooms.service.history(guests[0].code, guests[0].token);
  const { full } = guests[0].room.history;
  expect(entries).toHaveLength(full ? 0 : 1);
  await rooms.service.close();
  return full;
}

test.each([
  [1_000_000, 300, 44],
  [400, 300, 200],
  [0, 0, Infinity],
])('a disk of %i MB with %i free has %d to spare', async (total, free, spare) => {
  setDisk(total, free);
  expect((await openSqlite().spareBytes('ROOM')) / MB).toBe(spare);
});

test('on a disk that is nearly full, play goes on and history waits for space', async () => {
  const store = openSqlite();
  setDisk(10_000, 256);
  expect(await fullAfterMatch(store)).toBe('server');
  setDisk(10_000, 257);
  expect(await fullAfterMatch(store)).toBeUndefined();
});

test('on a Redis that is nearly full, play goes on and history waits for space', async () => {
  const redis = await startRedis({ maxmemory: 40 * MB });
  onTestFinished(() => redis.stop());
  const { store } = await openNode(redis.url);
  await redis.call('SETRANGE', 'filling', 30 * MB, 'x');
  expect(await fullAfterMatch(store)).toBe('server');
  await redis.call('DEL', 'filling');
  expect(await fullAfterMatch(store)).toBeUndefined();
});

test("a Redis without maxmemory spares less than half of its machine's memory", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { store } = await openNode(redis.url);
  const memory = Number(/total_system_memory:(\d+)/.exec(String(await redis.call('INFO', 'memory')))![1]);
  expect(await store.spareBytes('ROOM')).toBeLessThan(memory / 2);
});

test('a room can be closed on a Redis that is full', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const server = await startServer({ REDIS_URL: redis.url });
  onTestFinished(() => server.stop());
  const { code } = await createRoom(server.url, 'quest');
  await redis.call('CONFIG', 'SET', 'maxmemory', 1);
  expect(await runCommand(`rooms close ${code}`, '', { env: { REDIS_URL: redis.url } })).toMatchObject({ code: 0 });
  expect(await redis.call('KEYS', `*${code}*`)).toEqual([]);
});

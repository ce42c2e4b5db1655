import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createMemoryStore } from '../../server/store/memory.ts';
import { onServedTime } from '../../server/store/on-served-time.ts';
import { SERVED_TIME, ServedTime, TICK_MS } from '../../server/store/served-time.ts';
import type { Store } from '../../server/store/store.ts';
import { room, spyWatcher } from './contract.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

let storage: Store;
/** The time of the node that is using the storage, which a real store is given when it is opened. */
let timeInUse: () => number;
beforeEach(() => {
  vi.useFakeTimers({ now: 1000 * DAY });
  timeInUse = () => 0;
  storage = createMemoryStore({ now: () => timeInUse() });
});
afterEach(() => void vi.useRealTimers());

async function startNode({
  dateOffBy = 0,
  ...options
}: { dateOffBy?: number; besideServer?: boolean; onlyToRead?: boolean } = {}) {
  const now = () => Date.now() + dateOffBy;
  const time = new ServedTime(now);
  const store = await onServedTime(storage, time, options);
  const use = () => ((timeInUse = time.now), store);
  return {
    store,
    now,
    add: (code: string, lifetime: number) => use().commit(code, 0, room(1, {}, now() + lifetime)),
    async hoursLeft(code: string) {
      const found = await use().load(code);
      return found && Math.round((found.expiresAt - now()) / HOUR);
    },
  };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
/** No timer fires. */
const sleep = (ms: number) => vi.setSystemTime(Date.now() + ms);

test('a room expires once servers have run for its lifetime, however long the breaks and wrong the dates', async () => {
  const first = await startNode();
  await first.add('ROOM', 10 * HOUR);
  await first.store.close();
  for (const [run, dateOffBy] of [0, 900 * DAY, -900 * DAY].entries()) {
    sleep(60 * DAY);
    const node = await startNode({ dateOffBy });
    await pass(3 * HOUR);
    expect(await node.hoursLeft('ROOM')).toBe(7 - 3 * run);
    await node.store.close();
  }
  const last = await startNode();
  await pass(HOUR);
  expect(await last.hoursLeft('ROOM')).toBeUndefined();
});

test('an expiry comes back exactly as it was given, so that most commits leave it alone', async () => {
  await (await startNode()).store.close();
  sleep(DAY);
  const node = await startNode();
  const expiresAt = node.now() + DAY;
  await node.add('ROOM', DAY);
  await pass(10.5 * TICK_MS);
  expect(await node.store.load('ROOM')).toMatchObject({ expiresAt });
});

test('the time that a machine sleeps, with its server on, does not count', async () => {
  const node = await startNode();
  await node.add('ROOM', 10 * HOUR);
  sleep(60 * DAY);
  expect(await node.hoursLeft('ROOM')).toBe(10);
  await pass(HOUR);
  expect(await node.hoursLeft('ROOM')).toBe(9);
});

test('nodes count the time once between them, though their dates differ, and hear expiries by their own', async () => {
  const [here, there] = [await startNode(), await startNode({ dateOffBy: 400 * DAY })];
  await there.add('ROOM', 10 * HOUR);
  await pass(4 * HOUR);
  expect([await here.hoursLeft('ROOM'), await there.hoursLeft('ROOM')]).toEqual([6, 6]);

  const [watch, watcher] = [vi.spyOn(storage, 'watch'), spyWatcher()];
  await there.store.watch('ROOM', watcher);
  watch.mock.calls[0][1].changed((await storage.load('ROOM'))!);
  expect(watcher.changed).toHaveBeenCalledWith(await there.store.load('ROOM'));
});

test('while the store is away nothing counts, and a node that started meanwhile asks when it can', async () => {
  const early = await startNode();
  await early.add('ROOM', 10 * HOUR);
  const away = vi.spyOn(storage, 'values').mockRejectedValue(new Error('away'));
  const late = await startNode();
  await pass(20 * HOUR);
  await expect(late.add('OTHER', HOUR)).rejects.toThrow('away');
  away.mockRestore();
  expect([await early.hoursLeft('ROOM'), await late.hoursLeft('ROOM')]).toEqual([10, 10]);
});

test('a store that is put back to an earlier state takes its nodes back with it', async () => {
  const node = await startNode();
  await node.add('ROOM', 10 * HOUR);
  const earlier = (await storage.values())[SERVED_TIME];
  await pass(5 * HOUR);
  await storage.replaceValue(SERVED_TIME, earlier);
  await pass(TICK_MS);
  expect(await node.hoursLeft('ROOM')).toBe(10);
});

test("an older release's rooms go on from when the last of them was used, and reading them writes nothing", async () => {
  const usedAt = { LAST: 900 * DAY, EARLIER: 890 * DAY, WRONG_DATE: 5000 * DAY };
  for (const [code, at] of Object.entries(usedAt)) await storage.commit(code, 0, room(1, {}, at + 31 * DAY));
  const command = await startNode({ besideServer: true, onlyToRead: true });
  expect([await command.hoursLeft('LAST'), await command.hoursLeft('EARLIER')]).toEqual([31 * 24, 21 * 24]);
  expect(await storage.values()).toEqual({});
});

test('the time is not among the values that a backup carries', async () => {
  const { store } = await startNode();
  await store.value('push', () => 'key');
  expect(await store.values()).toEqual({ push: 'key' });
});

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openRedisStore } from '../../server/store/redis/redis-store.ts';
import { cutOff, freePort, inStep, startRedisWithSentinel } from '../support/redis.ts';
import { soon } from '../support/soon.ts';
import { keepsTheSharedContract, newCode, room } from './contract.ts';
import { openNode, spyLog, watchRoom } from './redis-node.ts';

const url = 'redis://games/1';
let group: Awaited<ReturnType<typeof startRedisWithSentinel>>;
let sentinels: string;
beforeAll(async () => {
  group = await startRedisWithSentinel({ requirepass: 'sesame' });
  // The first is away.
  sentinels = `redis://:sesame@127.0.0.1:${await freePort()},127.0.0.1:${group.sentinel.port}`;
});
afterAll(() => group.stop());

describe('the contract between nodes', () =>
  keepsTheSharedContract(() => openRedisStore(url, spyLog(), { sentinels })));

test('each mistake in the set-up is refused with its remedy', async () => {
  const { port } = group.sentinel;
  const attempt = (redis: string, sentinels?: string) => expect(openNode(redis, { sentinels })).rejects;
  await attempt('redis://other', `redis://:sesame@127.0.0.1:${port}`).toThrow('know no master of that name');
  await attempt(url, `redis://127.0.0.1:${port}`).toThrow('its Sentinels want another password');
  await attempt(url, group.master.url).toThrow('is no Sentinel');
  await attempt(`redis://:sesame@127.0.0.1:${port}`).toThrow('it is a Sentinel');
});

test('a node waits for Sentinels that are away', async () => {
  const { store, log } = await openNode(url, { sentinels: `redis://127.0.0.1:${await freePort()}` });
  expect(await store.ready()).toBe(false);
  expect(log.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('none of its Sentinels answers'));
});

test('when the master is lost, rooms go on from what its replica had', async () => {
  const { master, replica } = group;
  const [here, there] = await Promise.all([openNode(url, { sentinels }), openNode(url, { sentinels })]);
  expect(here.log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('has replicas'));
  const code = newCode();
  await there.store.commit(code, 0, room(1));
  const watcher = await watchRoom(here.store, code);
  await inStep(master, replica);

  await cutOff(replica, master);
  await there.store.commit(code, 1, room(2, { chat: 'never reaches the replica' }));
  await master.kill();
  await soon(() => expect(watcher.availability).toEqual([false]));
  await group.failOver();

  await soon(() => expect(watcher.availability.at(-1)).toBe(true));
  expect(watcher.lagged).toHaveBeenCalled();
  await soon(async () => expect(await here.store.load(code)).toEqual(room(1)));
  await soon(async () => expect(await there.store.commit(code, 1, room(2))).toBe(true));
  await soon(() => expect(watcher.changed).toHaveBeenLastCalledWith(room(2)));
});

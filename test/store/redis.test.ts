import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { SWEEP_EVERY_MS } from '../../server/store/expiry.ts';
import { keys } from '../../server/store/redis/format.ts';
import { UNNOTICED_MS } from '../../server/store/redis/nodes.ts';
import { openRedisStore } from '../../server/store/redis/redis-store.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { soon } from '../support/soon.ts';
import { keepsTheSharedContract, keepsTheStoreContract, looking, newCode, room, spyWatcher } from './contract.ts';
import { openNode, spyLog, watchRoom } from './redis-node.ts';

const DAY = 86_400_000;

let redis: TestRedis;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis.stop());

describe('the store contract', () => keepsTheStoreContract((clock) => openRedisStore(redis.url, spyLog(), clock)));
describe('the contract between nodes', () => keepsTheSharedContract(() => openRedisStore(redis.url, spyLog())));

async function openNodeBehindRelay() {
  const relay = await startRelay(() => redis.port);
  const node = await openNode(`redis://127.0.0.1:${relay.port}`);
  onTestFinished(() => relay.stop());
  return { relay, ...node };
}

describe('expiry', () => {
  test("Redis's own date deletes no room", async () => {
    const { store } = await openNode(redis.url);
    const code = newCode();
    await store.commit(code, 0, room(1, {}, Date.now() + 30 * DAY));
    expect(await redis.call('PTTL', keys.room(code))).toBe(-1);
  });

  test('a node deletes the expired rooms, and only those', async () => {
    const own = await startRedis();
    onTestFinished(() => own.stop());
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    let now = 0;
    const { store } = await openNode(own.url, { now: () => now });
    await Promise.all([
      store.commit('OLD', 0, { ...room(1, {}, DAY), attachments: { a: 'gone' } }),
      store.commit('KEPT', 0, { ...room(1, {}, 2 * DAY), attachments: { a: 'é' } }),
    ]);
    expect([await store.latestExpiry(3 * DAY), await store.latestExpiry(DAY), await store.latestExpiry(0)]).toEqual([
      2 * DAY,
      DAY,
      undefined,
    ]);
    await own.call('ZADD', keys.rooms, 1, 'KEPT');
    now = DAY;
    vi.advanceTimersByTime(SWEEP_EVERY_MS);
    vi.useRealTimers();
    const listed = ['KEPT', String(2 * DAY)];
    await soon(async () =>
      expect([await own.call('ZRANGE', keys.rooms, 0, -1, 'WITHSCORES')].flat(2).map(String)).toEqual(listed),
    );
    expect(await own.call('KEYS', keys.room('*'))).toEqual([keys.room('KEPT')]);
    expect(await store.attachmentBytes()).toBe(2);
  });

  test('a room of an earlier layout is counted and measured, no longer expires by Redis, and plays on', async () => {
    const own = await startRedis();
    onTestFinished(() => own.stop());
    const { expiresAt } = room(1);
    const parts = ['part:head', 'head 1', 'part:chat', 'hello', 'part:wall', 'news'];
    await own.call('SET', keys.format, 2);
    await own.call('HSET', keys.room('OLD'), 'seq', 1, 'expiresAt', expiresAt, ...parts, 'attachment:a', 'drawing');
    await own.call('PEXPIRE', keys.room('OLD'), DAY);
    const reader = await openNode(own.url, { besideServer: true, onlyToRead: true });
    const written = async () => /aof_current_size:\d+/.exec(String(await own.call('INFO', 'persistence')))?.[0];
    const before = await written();
    expect(await reader.store.loadWithAttachmentIds('OLD')).toEqual({
      ...room(1, { chat: 'hello', wall: 'news' }),
      attachmentIds: ['a'],
    });
    expect([await written(), await own.call('GET', keys.format)]).toEqual([before, '2']);

    const { store } = await openNode(own.url);
    expect([await own.call('PTTL', keys.room('OLD')), await store.count(), await store.attachmentBytes()]).toEqual([
      -1, 1, 7,
    ]);
    await store.commit('OLD', 1, { ...room(4, { wall: '' }), attachments: { b: 'more' } });
    expect([await store.load('OLD'), await store.attachmentBytes()]).toEqual([room(4, { chat: 'hello' }), 11]);
  });
});

describe('a room with many attachments', () => {
  test('is loaded and played without going through them', async () => {
    const { store } = await openNode(redis.url);
    const code = newCode();
    await store.commit(code, 0, { ...room(1), attachments: { a: 'drawing' } });
    await redis.call('CONFIG', 'RESETSTAT');
    await store.commit(code, 1, { ...room(2, { chat: 'hello' }), attachments: { b: 'drawing' } });
    await store.commit(code, 2, room(3));
    expect(await store.load(code)).toEqual(room(3, { chat: 'hello' }));
    expect(await redis.call('INFO', 'commandstats')).not.toMatch(/hkeys|hgetall|hscan/);
  });
});

describe('watching', () => {
  test('a node subscribes only to the rooms that it watches, and leaves nothing behind', async () => {
    const { store } = await openNode(redis.url);
    const code = newCode();
    await store.commit(newCode(), 0, room(1));
    const watch = await store.watch(code, spyWatcher());
    watch.announce(looking('ann'));
    expect(await redis.call('PUBSUB', 'SHARDCHANNELS')).toEqual([keys.channel(code, 0)]);
    await soon(async () => expect(await redis.call('PTTL', keys.presence(code))).toBeGreaterThan(0));
    watch.close();
    await soon(async () => expect(await redis.call('PUBSUB', 'SHARDCHANNELS')).toEqual([]));
    await soon(async () => expect(await redis.call('EXISTS', keys.presence(code))).toBe(0));
  });

  test('servers on different databases of one Redis do not hear each other', async () => {
    const [here, there, stranger] = await Promise.all(['/1', '/1', '/2'].map((db) => openNode(redis.url + db)));
    const watcher = spyWatcher();
    await here.store.watch('SAME', watcher);
    await stranger.store.commit('SAME', 0, room(7));
    await there.store.commit('SAME', 0, room(1));
    await soon(() => expect(watcher.changed.mock.calls).toEqual([[room(1)]]));
  });
});

describe('faults', () => {
  test('while Redis is away everything fails with the cause; afterwards watchers catch up', async () => {
    const [here, there] = await Promise.all([openNode(redis.url), openNode(redis.url)]);
    const code = newCode();
    await here.store.commit(code, 0, room(1));
    const [watcher, remote] = [await watchRoom(here.store, code), await watchRoom(there.store, code)];
    remote.announce(looking('ann'));

    await redis.kill();
    await soon(() => expect(watcher.availability).toEqual([false]));
    expect(await here.store.ready()).toBe(false);
    const attempts = [
      here.store.commit(code, 1, room(2)),
      here.store.load(code),
      here.store.count(),
      here.store.watch(newCode(), spyWatcher()),
    ];
    await Promise.all(attempts.map((attempt) => expect(attempt).rejects.toThrow(`Redis at 127.0.0.1:${redis.port}`)));
    remote.announce(looking('ben'));

    await redis.start();
    await soon(() => expect([watcher.availability, remote.availability].flat()).toEqual([false, true, false, true]));
    expect(watcher.lagged).toHaveBeenCalled();
    expect(await here.store.load(code)).toEqual(room(1));
    await there.store.commit(code, 1, room(2));
    await soon(() => expect(watcher.changed).toHaveBeenCalledWith(room(2)));
    // Ann's entry may have been stored before the kill. It then goes as a dead node's does, with a second argument.
    await soon(() => expect(watcher.presence.mock.lastCall?.[0]).toEqual(looking('ben')));
  });

  test('a commit whose answer is lost is rejected and not sent again', async () => {
    const { relay, store } = await openNodeBehindRelay();
    const code = newCode();
    await store.commit(code, 0, room(1));
    const { availability } = await watchRoom(store, code);
    relay.drop('replies');
    const refused = expect(store.commit(code, 1, room(2))).rejects.toThrow('Cannot use Redis');
    await soon(async () => expect(await redis.call('HGET', keys.room(code), 'seq')).toBe('2'));
    // With the number put back, a second run of the same commit would succeed and show.
    await redis.call('HSET', keys.room(code), 'seq', 1);
    relay.cut();
    await refused;
    await soon(() => expect(availability).toEqual([false, true]));
    expect(await store.load(code)).toMatchObject({ seq: 1 });
  });

  test('a node hears of its own commit if that arrives after the node has given it up', async () => {
    const { relay, store } = await openNodeBehindRelay();
    const code = newCode();
    await store.commit(code, 0, room(1));
    const watcher = await watchRoom(store, code);
    const letThrough = relay.stall();
    await expect(store.commit(code, 1, room(2))).rejects.toThrow('it does not answer');
    await soon(() => expect(watcher.availability.at(-1)).toBe(true));
    letThrough();
    await soon(() => expect(watcher.changed.mock.calls).toEqual([[room(2)]]));
  });

  test('after an outage, a watched room takes no commit until its watcher has been told to load it', async () => {
    const code = newCode();
    const committed: Promise<unknown>[] = [];
    const { relay, store, log } = await openNodeBehindRelay();
    await store.commit(code, 0, room(1));
    const watcher = await watchRoom(store, code);
    log.info.mockImplementationOnce(() => committed.push(store.commit(code, 1, room(2)).catch(String)));
    relay.cut();
    await soon(() => expect(watcher.availability).toEqual([false, true]));
    expect(await Promise.all(committed)).toEqual([expect.stringContaining('has to be loaded again')]);
    expect(await store.commit(code, 1, room(2))).toBe(true);
  });

  test('a watcher catches up when only its subscription was cut', async () => {
    const [here, there] = await Promise.all([openNode(redis.url), openNode(redis.url)]);
    const code = newCode();
    const watcher = await watchRoom(here.store, code);
    await redis.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
    await soon(() => expect(watcher.lagged).toHaveBeenCalled());
    await there.store.commit(code, 0, room(1));
    await soon(() => expect(watcher.changed).toHaveBeenCalledWith(room(1)));
  });

  test('a node cut off in silence stops waiting, goes offline for the others, and catches up later', async () => {
    const [cutOff, other] = [await openNodeBehindRelay(), await openNode(redis.url)];
    const [code, cutOffWatcher, otherWatcher] = [newCode(), spyWatcher(), spyWatcher()];
    await other.store.watch(code, otherWatcher);
    (await cutOff.store.watch(code, cutOffWatcher)).announce(looking('ann'));
    await soon(() => expect(otherWatcher.presence).toHaveBeenLastCalledWith(looking('ann')));

    cutOff.relay.drop('requests', 'replies');
    await other.store.commit(code, 0, room(1));
    await expect(cutOff.store.commit(code, 0, room(1))).rejects.toThrow('it does not answer');
    await soon(() => expect(otherWatcher.presence).toHaveBeenLastCalledWith([], UNNOTICED_MS));
    const newcomer = spyWatcher();
    await (await openNode(redis.url)).store.watch(code, newcomer);
    expect(newcomer.presence.mock.calls).toEqual([[[]]]);

    cutOff.relay.cut();
    await soon(() => expect(cutOffWatcher.lagged).toHaveBeenCalled());
    await soon(() => expect(otherWatcher.presence).toHaveBeenLastCalledWith(looking('ann')));
  });

  test('a node that starts just after another was killed finds nobody with it, though it is listed still', async () => {
    const code = newCode();
    await redis.call('ZADD', keys.nodes, Date.now() + DAY, 'killed.1');
    onTestFinished(async () => void (await redis.call('ZREM', keys.nodes, 'killed.1')));
    await redis.call('HSET', keys.presence(code), 'killed.1', JSON.stringify(looking('ann')));
    const watcher = spyWatcher();
    await (await openNode(redis.url)).store.watch(code, watcher);
    expect(watcher.presence.mock.calls).toEqual([[[]]]);

    await redis.call('ZINCRBY', keys.nodes, 1, 'killed.1');
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(looking('ann')));
  });

  test('a node that was taken for dead says again who is with it', async () => {
    const { store } = await openNode(redis.url);
    const code = newCode();
    const isAnnounced = async () =>
      expect(await redis.call('HVALS', keys.presence(code))).toEqual([JSON.stringify(looking('ann'))]);
    (await store.watch(code, spyWatcher())).announce(looking('ann'));
    await soon(isAnnounced);
    await redis.call('DEL', keys.nodes, keys.presence(code));
    await soon(isAnnounced);
  });

  test('a Redis that is out of memory takes no commits, and can still be backed up', async () => {
    const { store, log } = await openNode(redis.url);
    const code = newCode();
    const { availability } = await watchRoom(store, code);
    await store.commit(code, 0, room(1));
    await redis.call('CONFIG', 'SET', 'maxmemory', '1');
    await expect(store.commit(code, 1, room(2))).rejects.toThrow('its memory is full');
    expect(log.error).toHaveBeenCalledWith(expect.stringContaining('its memory is full'));
    expect(await (await openNode(redis.url, { besideServer: true })).store.load(code)).toEqual(room(1));
    await redis.call('CONFIG', 'SET', 'maxmemory', '0');
    await soon(() => expect(availability).toEqual([false, true]));
    expect(await store.commit(code, 1, room(2))).toBe(true);
  });

  test('a node goes on after the scripts are flushed', async () => {
    const { store } = await openNode(redis.url);
    await store.commit(newCode(), 0, room(1));
    await redis.call('SCRIPT', 'FLUSH');
    expect(await store.commit(newCode(), 0, room(1))).toBe(true);
  });

  test("one room's broken key does not stop the others", async () => {
    const { store } = await openNode(redis.url);
    const { availability } = await watchRoom(store, newCode());
    await redis.call('SET', keys.room('BROKEN'), 'no hash');
    await expect(store.commit('BROKEN', 0, room(1))).rejects.toThrow('WRONGTYPE');
    expect(await store.commit(newCode(), 0, room(1))).toBe(true);
    expect(availability).toEqual([]);
  });

  test('a node that starts while Redis is away waits for it, but a backup does not', async () => {
    await redis.kill();
    await expect(openNode(redis.url, { besideServer: true })).rejects.toThrow('nothing is listening there');
    const { store, log } = await openNode(redis.url);
    expect(await store.ready()).toBe(false);
    expect(log.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('nothing is listening there'));
    await redis.start();
    await soon(async () => expect(await store.ready()).toBe(true));
    expect(await store.commit(newCode(), 0, room(1))).toBe(true);
  });
});

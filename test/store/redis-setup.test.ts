import { describe, expect, onTestFinished, test } from 'vitest';
import { parseRedisTarget } from '../../server/store/redis/address.ts';
import { FORMAT, keys } from '../../server/store/redis/format.ts';
import { startRedis } from '../support/redis.ts';
import { soon } from '../support/soon.ts';
import { room, spyWatcher } from './contract.ts';
import { openNode } from './redis-node.ts';

async function start(settings = {}) {
  const redis = await startRedis(settings);
  onTestFinished(() => redis.stop());
  return redis;
}

describe('the address', () => {
  test('gives the host, port, credentials, database and TLS', () => {
    expect(parseRedisTarget('rediss://ann:p%2Fw%40d@cache.example:7000/3')).toMatchObject({
      addresses: [{ host: 'cache.example', port: 7000 }],
      username: 'ann',
      password: 'p/w@d',
      db: 3,
      tls: true,
    });
    expect(parseRedisTarget('redis://[::1]')).toMatchObject({
      addresses: [{ host: '::1', port: 6379 }],
      db: 0,
      tls: false,
    });
  });

  test("may list a cluster's servers, or a master's Sentinels", () => {
    expect(parseRedisTarget('redis://:a,b@one:7000, [::1]', { cluster: true })).toMatchObject({
      password: 'a,b',
      addresses: [
        { host: 'one', port: 7000 },
        { host: '::1', port: 6379 },
      ],
    });
    expect(parseRedisTarget('redis://MyGames/2', { sentinels: 'redis://:sesame@one,two:5000' })).toMatchObject({
      name: 'MyGames',
      db: 2,
      sentinels: {
        password: 'sesame',
        addresses: [
          { host: 'one', port: 26379 },
          { host: 'two', port: 5000 },
        ],
      },
    });
    expect(() => parseRedisTarget('redis://one,two')).toThrow('names several servers');
    expect(() => parseRedisTarget('redis://games', { sentinels: 'one:26379' })).toThrow(
      'PARLOUR_REDIS_SENTINELS must look like',
    );
    expect(() => parseRedisTarget('redis://one', { cluster: true, sentinels: 'redis://two' })).toThrow(
      'has no Sentinels',
    );
  });

  test.each(['cache.example:6379', 'http://:sesame@cache.example', 'redis://:sesame/1@host', 'redis://:sesame%@host'])(
    '%s is refused without repeating the password',
    (url) => {
      expect(() => parseRedisTarget(url)).toThrow('REDIS_URL');
      expect(() => parseRedisTarget(url)).not.toThrow('sesame');
    },
  );
});

describe('starting', () => {
  test('the right password works, and a wrong or missing one is refused with the reason', async () => {
    const password = 'open/sesame #1';
    const { port } = await start({ requirepass: password });
    const { store } = await openNode(`redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`);
    expect(await store.commit('ROOM', 0, room(1))).toBe(true);
    await expect(openNode(`redis://:wrong@127.0.0.1:${port}`)).rejects.toThrow('refused the user name or password');
    await expect(openNode(`redis://127.0.0.1:${port}`)).rejects.toThrow('it wants a password');
  });

  test('a user with the permissions in the hosting doc is enough', async () => {
    const redis = await start();
    const permissions = '~parlour:* &parlour:* +@all -@dangerous +info +config|get'.split(' ');
    await redis.call('ACL', 'SETUSER', 'parlour', 'on', '>sesame', ...permissions);
    const { store, log } = await openNode(`redis://parlour:sesame@127.0.0.1:${redis.port}`);
    await store.watch('ROOM', spyWatcher());
    expect(await store.commit('ROOM', 0, room(1))).toBe(true);
    expect(await store.count()).toBe(1);
    expect(log.warn).not.toHaveBeenCalled();
  });

  test('the cluster setting on a single server is refused with the remedy', async () => {
    await expect(openNode((await start()).url, { cluster: true })).rejects.toThrow('turn PARLOUR_REDIS_CLUSTER off');
  });

  test("a newer release's rooms are refused and left as they are", async () => {
    const redis = await start();
    await redis.call('SET', keys.format, FORMAT + 1);
    await expect(openNode(redis.url)).rejects.toThrow(`from a newer Parlour (format ${FORMAT + 1}`);
    expect(await redis.call('KEYS', '*')).toEqual([keys.format]);
    expect(await redis.call('GET', keys.format)).toBe(String(FORMAT + 1));
  });

  test('a database that Redis does not have is refused', async () => {
    await expect(openNode(`${(await start()).url}/99`)).rejects.toThrow('no database of the number');
  });
});

describe('settings that can lose moves or rooms', () => {
  test.each([
    [{ appendonly: 'no', appendfsync: 'everysec' }, ['Set "appendonly yes" and "appendfsync always"']],
    [{ appendfsync: 'everysec', 'maxmemory-policy': 'volatile-lru' }, ['Set "appendfsync always"', '"noeviction"']],
    [{ 'no-appendfsync-on-rewrite': 'yes' }, ['during a rewrite']],
  ])('%j is refused with what to set, unless the operator allows it', async (settings, remedies) => {
    const redis = await start(settings);
    const refusal = await openNode(redis.url).then(String, String);
    for (const remedy of [...remedies, 'PARLOUR_REDIS_ALLOW_LOSS=on']) expect(refusal).toContain(remedy);
    expect(await redis.call('KEYS', '*')).toEqual([]);

    const { store, log } = await openNode(redis.url, { allowLoss: true });
    expect(log.warn.mock.calls.flat()).toEqual(remedies.map((remedy) => expect.stringContaining(remedy)));
    await store.commit('ROOM', 0, room(1));
    const backup = await openNode(redis.url, { besideServer: true, onlyToRead: true });
    expect(await backup.store.load('ROOM')).toEqual(room(1));
  });

  test('a Redis that comes back with them takes no move until they are mended', async () => {
    const redis = await start({ appendfsync: 'everysec' });
    await redis.call('CONFIG', 'SET', 'appendfsync', 'always');
    const { store, log } = await openNode(redis.url);
    await redis.kill();
    await redis.start();
    await soon(() => expect(log.error).toHaveBeenLastCalledWith(expect.stringContaining('Set "appendfsync always"')));
    await expect(store.commit('ROOM', 0, room(1))).rejects.toThrow('appendfsync everysec');
    await redis.call('CONFIG', 'SET', 'appendfsync', 'always');
    await soon(async () => expect(await store.commit('ROOM', 0, room(1))).toBe(true));
  });

  test('a server that hides its settings is used, with a warning', async () => {
    const redis = await start();
    await redis.call('ACL', 'SETUSER', 'default', '-config');
    const { store, log } = await openNode(redis.url);
    expect(await store.ready()).toBe(true);
    expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('does not show its settings'));
  });
});

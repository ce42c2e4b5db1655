import slotOf from 'cluster-key-slot';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { keys } from '../../server/store/redis/format.ts';
import { openRedisStore } from '../../server/store/redis/redis-store.ts';
import { eventually } from '../support/eventually.ts';
import { cutOff, freePort, inStep, startRedis, startRedisCluster } from '../support/redis.ts';
import { soon } from '../support/soon.ts';
import { keepsTheSharedContract, keepsTheStoreContract, looking, newCode, room } from './contract.ts';
import { openNode, spyLog, watchRoom } from './redis-node.ts';

let cluster;
beforeAll(async () => {
  cluster = await startRedisCluster({ replicaOfKey: keys.nodes });
});
afterAll(() => cluster.stop());

const open = (clock = {}) => openRedisStore(cluster.url, spyLog(), { ...clock, cluster: true });
const openTwoNodes = () => Promise.all([1, 2].map(() => openNode(cluster.masterOf(keys.nodes).url, { cluster: true })));

function codeOn(master) {
  const code = newCode();
  return cluster.masterOf(code) === master ? code : codeOn(master);
}

describe('the store contract', () => keepsTheStoreContract(open));
describe('the contract between nodes', () => keepsTheSharedContract(open));

test("a room's keys and channel are in one slot, the one that the cluster names", async () => {
  const code = newCode();
  const roomKeys = [keys.room(code), keys.presence(code), keys.channel(code, 0)];
  expect(new Set(roomKeys.map(slotOf)).size).toBe(1);
  for (const key of [...roomKeys, keys.nodes, keys.rooms, keys.format, keys.room('茶'), keys.room('')]) {
    expect(slotOf(key)).toBe(await cluster.masters[0].call('CLUSTER', 'KEYSLOT', key));
  }
});

test('a cluster reached without the setting is refused with the remedy', async () => {
  await expect(openNode(cluster.url)).rejects.toThrow('set PARLOUR_REDIS_CLUSTER=on');
});

test('a cluster is found though a server in its URL is away, and otherwise the cause is given', async () => {
  const away = `redis://127.0.0.1:${await freePort()}`;
  const options = { cluster: true, besideServer: true };
  const { store } = await openNode(`${away},localhost:${cluster.masters[1].port}`, options);
  expect(await store.ready()).toBe(true);
  await expect(openNode(away, options)).rejects.toThrow('nothing is listening there');
  const wrongUser = `${away.replace('//', '//nobody:sesame@')},127.0.0.1:${cluster.masters[1].port}`;
  await expect(openNode(wrongUser, { cluster: true })).rejects.toThrow('refused the user name or password');
});

test('a cluster that is let run with slots that no server holds says so', async () => {
  const settings = {
    'cluster-enabled': 'yes',
    'cluster-port': await freePort(),
    'cluster-require-full-coverage': 'no',
  };
  const partial = await startRedis(settings);
  onTestFinished(partial.stop);
  await partial.call('CLUSTER', 'ADDSLOTSRANGE', 1, 16383);
  await soon(async () => expect(await partial.call('CLUSTER', 'INFO')).toContain('cluster_state:ok'));
  await expect(openNode(partial.url, { cluster: true, besideServer: true })).rejects.toThrow(
    'its cluster has slots that no server holds',
  );
});

test('a room plays on while its slot moves to another master', async () => {
  const [here, there] = await openTwoNodes();
  const code = codeOn(cluster.masters[0]);
  const [from, to, third] = cluster.masters;
  const [fromId, toId] = [await from.call('CLUSTER', 'MYID'), await to.call('CLUSTER', 'MYID')];
  const slot = slotOf(code);
  await there.store.commit(code, 0, room(1));
  const watcher = await watchRoom(here.store, code);

  await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
  await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
  const slotKeys = await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 100);
  await from.call('MIGRATE', '127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...slotKeys);
  expect(await there.store.commit(code, 1, room(2))).toBe(true);
  expect(await here.store.load(code)).toEqual(room(2));
  for (const master of [to, from, third]) await master.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);

  await soon(() => expect(watcher.lagged).toHaveBeenCalled());
  expect(await there.store.commit(code, 2, room(3))).toBe(true);
  await soon(() => expect(watcher.changed).toHaveBeenLastCalledWith(room(3)));
  expect(watcher.availability).toEqual([]);
});

test('a watcher catches up when only its subscription was cut', async () => {
  const [here, there] = await openTwoNodes();
  const code = codeOn(cluster.masters[2]);
  const [watcher, elsewhere] = [
    await watchRoom(here.store, code),
    await watchRoom(here.store, codeOn(cluster.masters[1])),
  ];
  await cluster.masters[2].call('CLIENT', 'KILL', 'TYPE', 'pubsub');
  await soon(() => expect(watcher.lagged).toHaveBeenCalled());
  await there.store.commit(code, 0, room(1));
  await soon(() => expect(watcher.changed).toHaveBeenCalledWith(room(1)));
  expect(elsewhere.lagged).not.toHaveBeenCalled();
});

test('a master that falls silent pauses only its own rooms, until it answers again', async () => {
  const [here, there] = await openTwoNodes();
  const [code, otherCode] = [codeOn(cluster.masters[2]), codeOn(cluster.masters[1])];
  await Promise.all([code, otherCode].map((each) => there.store.commit(each, 0, room(1))));
  const [watcher, elsewhere] = [await watchRoom(here.store, code), await watchRoom(here.store, otherCode)];

  process.kill(cluster.masters[2].pid(), 'SIGSTOP');
  try {
    await soon(() => expect(watcher.availability).toEqual([false]));
    await expect(here.store.load(code)).rejects.toThrow('Cannot use Redis');
    expect(await there.store.commit(otherCode, 1, room(2))).toBe(true);
  } finally {
    process.kill(cluster.masters[2].pid(), 'SIGCONT');
  }
  await soon(() => expect(watcher.availability.at(-1)).toBe(true));
  await soon(async () => expect(await there.store.commit(code, 1, room(2))).toBe(true));
  await soon(() => expect(watcher.changed).toHaveBeenLastCalledWith(room(2)));
  expect([elsewhere.availability, elsewhere.changed.mock.calls]).toEqual([[], [[room(2)]]]);
});

test('when a master is lost, only its rooms pause, and they go on from what its replica had', async () => {
  const [here, there] = await openTwoNodes();
  const { replica, masters } = cluster;
  // It is the master in the URL, and it holds the nodes' heartbeats.
  const lost = cluster.masterOf(keys.nodes);
  const [code, otherCode] = [codeOn(lost), codeOn(masters.find((master) => master !== lost))];
  await Promise.all([code, otherCode].map((each) => there.store.commit(each, 0, room(1))));
  const [watcher, elsewhere] = [await watchRoom(here.store, code), await watchRoom(here.store, otherCode)];
  for (const each of [code, otherCode]) (await watchRoom(there.store, each)).announce(looking('ann'));
  await soon(() => expect(elsewhere.presence).toHaveBeenLastCalledWith(looking('ann')));
  await inStep(lost, replica);

  await cutOff(replica, lost);
  await there.store.commit(code, 1, room(2, { chat: 'never reaches the replica' }));
  await lost.kill();
  await soon(() => expect(watcher.availability).toEqual([false]));
  await expect(there.store.commit(code, 2, room(3))).rejects.toThrow(`Cannot use Redis at 127.0.0.1:${lost.port}`);
  await eventually(async () => /master,fail[ ,]/.test(String(await replica.call('CLUSTER', 'NODES'))));
  expect(await there.store.commit(otherCode, 1, room(2))).toBe(true);
  expect(await here.store.ready()).toBe(true);

  await cluster.failOver();
  await soon(() => expect(watcher.availability.at(-1)).toBe(true));
  expect(watcher.lagged).toHaveBeenCalled();
  expect(await here.store.load(code)).toEqual(room(1));
  await soon(async () => expect(await there.store.commit(code, 1, room(2))).toBe(true));
  await soon(() => expect(watcher.changed).toHaveBeenLastCalledWith(room(2)));
  await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(looking('ann')));

  expect([elsewhere.availability, elsewhere.lagged.mock.calls]).toEqual([[], []]);
  expect(elsewhere.changed.mock.calls).toEqual([[room(2)]]);
  expect(elsewhere.presence.mock.calls.flat()).toEqual([[], looking('ann')]);
});

test('after the whole cluster was down, a node finds it again without the server in its URL', async () => {
  const [first, ...others] = cluster.masters.filter((master) => master !== cluster.masterOf(keys.nodes));
  const { store } = await openNode(first.url, { cluster: true });
  const watcher = await watchRoom(store, codeOn(others[0]));
  await Promise.all([first, ...others, cluster.replica].map((server) => server.kill()));
  await soon(async () => expect(await store.ready()).toBe(false));
  await Promise.all([...others, cluster.replica].map((server) => server.start()));
  await soon(() => expect(watcher.availability).toEqual([false, true]));
});

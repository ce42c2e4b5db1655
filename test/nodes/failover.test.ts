import { expect, onTestFinished, test } from 'vitest';
import { keys } from '../../server/store/redis/format.ts';
import { runCommand } from '../support/command.ts';
import { statusOf } from '../support/nodes.ts';
import type { Player } from '../support/player.ts';
import { cutOff, inStep, startRedis, startRedisCluster, startRedisWithSentinel } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { drop, movesOf, spread, statuses } from '../support/spread.ts';

async function startTwoNodes(env) {
  const nodes = await Promise.all([startServer(env), startServer(env)]);
  for (const node of nodes) onTestFinished(() => node.stop());
  return nodes;
}

/** Sentinel closes the new master's connections just after promoting it, and a stock client gives up on a refusal. */
function tryAgainIfUnavailable({ socket }: Player): void {
  socket.on('connect_error', ({ data }) => data?.code === 'unavailable' && setTimeout(() => socket.connect(), 100));
}

/** A game of Connect Four after its first move, in a room whose code is `wanted`. */
async function gameUnderWay(nodes, wanted = (code: string) => code !== ''): Promise<Player[]> {
  const [ann, bob] = await spread('connect-four', nodes);
  if (!wanted(ann.code)) return gameUnderWay(nodes, wanted);
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bob.until(bob.turn);
  [ann, bob].forEach(tryAgainIfUnavailable);
  return [ann, bob];
}

const allSee = (players: Player[], moves: string) =>
  Promise.all(players.map((player) => player.until((room) => movesOf({ room }) === moves)));

/** Plays a move that the replica never gets, kills the master, and waits until the players are told. */
async function loseMaster(players: Player[], master, replica) {
  await inStep(master, replica);
  await cutOff(replica, master);
  await players[1].move(drop(5));
  await allSee(players, '45');
  await master.kill();
  await Promise.all(players.map((player) => player.until(() => statuses(player).includes(false))));
}

async function playOnFromReplica(players: Player[]) {
  await allSee(players, '4');
  await players[1].move(drop(6));
  await allSee(players, '46');
}

test("in a cluster, a lost master's game waits and then goes on from its replica, while another never stops", async () => {
  const cluster = await startRedisCluster({ replicaOfKey: keys.nodes });
  onTestFinished(async () => void (await cluster.stop()));
  const lost = cluster.masterOf(keys.nodes);
  const env = { REDIS_URL: cluster.masters.find((master) => master !== lost)?.url, PARLOUR_REDIS_CLUSTER: 'on' };
  const nodes = await startTwoNodes(env);
  const paused = await gameUnderWay(nodes, (code) => cluster.masterOf(code) === lost);
  const other = await gameUnderWay(nodes, (code) => cluster.masterOf(code) !== lost);

  await loseMaster(paused, lost, cluster.replica);
  await other[1].move(drop(1));
  await allSee(other, '41');
  expect(await statusOf(`${nodes[0].url}/readyz`)).toBe(200);

  await cluster.failOver();
  await playOnFromReplica(paused);
  expect(other.flatMap(statuses)).toEqual([]);
});

test("under Sentinel, a game goes on from the lost master's replica", async () => {
  const group = await startRedisWithSentinel();
  onTestFinished(async () => void (await group.stop()));
  const env = { REDIS_URL: 'redis://games', PARLOUR_REDIS_SENTINELS: group.sentinel.url };
  const nodes = await startTwoNodes(env);
  const players = await gameUnderWay(nodes);
  await loseMaster(players, group.master, group.replica);
  await group.failOver();
  await playOnFromReplica(players);
  const listed = await runCommand('rooms', '', { env });
  expect(listed).toMatchObject({ code: 0, stdout: expect.stringContaining(players[0].code) });
});

test('a server does not start on Redis as Debian ships it, unless the operator accepts the loss', async () => {
  const redis = await startRedis({ appendonly: 'no', appendfsync: 'everysec' });
  onTestFinished(() => redis.stop());
  await expect(startServer({ REDIS_URL: redis.url })).rejects.toThrow('Set "appendonly yes" and "appendfsync always"');
  const server = await startServer({ REDIS_URL: redis.url, PARLOUR_REDIS_ALLOW_LOSS: 'on' });
  onTestFinished(() => server.stop());
  expect(server.output).toContain('has no append-only file');
});

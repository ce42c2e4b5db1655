import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { startNodes, statusOf, type Nodes } from '../support/nodes.ts';
import { call } from '../support/player.ts';
import { soon } from '../support/soon.ts';
import { drop, enter, movesOf, sees, spread, statuses } from '../support/spread.ts';
import { useStoppedClock } from '../support/stopped-clock.ts';

const clock = useStoppedClock();
let cluster: Nodes;
let nodes: Nodes['nodes'];
beforeAll(async () => {
  cluster = await startNodes(2, { ...clock.env, LOG_LEVEL: 'debug' });
  nodes = cluster.nodes;
});
beforeEach(() => cluster.ready());
afterAll(() => cluster.stop());

async function gameUnderWay() {
  const [ann, bob] = await spread('connect-four', nodes);
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bob.until(bob.turn);
  return [ann, bob];
}

test("a killed node's player goes offline by itself, and plays on through the other node", async () => {
  const [ann, bob] = await gameUnderWay();
  await nodes[1].kill();
  await sees(ann, bob, false);

  const back = await enter(nodes[0].url, bob);
  await back.move(drop(5));
  await ann.move(drop(3));
  expect(movesOf(ann)).toBe('453');
  await nodes[1].restart();
});

test('a timer fires though the node that stored its turn is dead', async () => {
  const [ann, bob] = await spread('tea-party', nodes);
  await ann.act({ type: 'start' });
  await ann.act({ type: 'configure', settings: { turnSeconds: 1 } });
  await nodes[0].kill();
  await bob.until(({ match }) => match?.runsFrom);
  await enter(nodes[1].url, ann);
  await sees(bob, ann, true);
  expect(bob.room.match?.events).toEqual([]);
  clock.pass(1000);
  expect(await bob.until(({ match }) => match?.events[0])).toMatchObject({ type: 'timed-out', seat: 0 });
  await nodes[0].restart();
});

test.each(['SIGKILL', 'SIGTERM'] as const)('a clock waits for the mover whose node has had a %s', async (signal) => {
  const [ann, bob] = await spread('connect-four', nodes);
  await ann.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bob.until(bob.turn);
  await nodes[1].kill(signal);
  const waitsUntil = await ann.until(({ match }) => match?.runsFrom);

  const back = await enter(nodes[0].url, bob);
  expect(back.room.match?.runsFrom).toBe(waitsUntil - limits.returnGraceMs);
  await nodes[1].restart();
});

test('a rolling restart loses nothing', async () => {
  const players = await spread('connect-four', [cluster, cluster]);
  await players[0].act({ type: 'start' });
  for (const [turn, node] of nodes.entries()) {
    await players[turn].move(drop(turn + 1));
    expect(await node.kill('SIGTERM')).toBe(0);
    await node.restart();
  }
  await players[0].move(drop(3));
  await players[1].until((room) => movesOf({ room }) === '123' && room.members.every(({ online }) => online));
});

test('while Redis is away a node is alive but not ready and says so; then the game goes on', async () => {
  const [ann, bob] = await gameUnderWay();
  const intent = { type: 'move', decision: bob.room.match?.decision, seat: 1, move: drop(5) };
  await cluster.redis.kill();
  await Promise.all([ann, bob].map((player) => player.until(() => statuses(player).length > 0)));

  const { url } = nodes[0];
  expect([await statusOf(`${url}/healthz`), await statusOf(`${url}/readyz`)]).toEqual([200, 503]);
  expect((await call(url, '/api/rooms', { name: 'Cy', game: 'quest' })).status).toBe(503);
  const newTab = await enter(url, ann);
  await newTab.until(() => statuses(newTab).includes(false));
  expect(await bob.send(intent, 'retried')).toMatchObject({ error: { code: 'unavailable' } });
  expect(movesOf(bob)).toBe('4');

  await cluster.redis.start();
  await Promise.all([ann, bob].map((player) => player.until(() => statuses(player).at(-1))));
  expect(await bob.send(intent, 'retried')).toMatchObject({ ok: true });
  await ann.until((room) => movesOf({ room }) === '45');
  expect(statuses(ann)).toEqual([false, true]);
});

test('a move whose answer from Redis is lost reaches everyone, and is not played twice', async () => {
  const [ann, bob] = await gameUnderWay();
  const seq = bob.room.seq;
  const intent = { type: 'move', decision: bob.room.match?.decision, seat: 1, move: drop(5) };
  cluster.cable.drop('replies');
  expect(await bob.send(intent, 'retried')).toMatchObject({ error: { code: 'unavailable' } });
  expect(movesOf(ann)).toBe('4');

  cluster.cable.cut();
  await Promise.all([ann, bob].map((player) => player.until((room) => movesOf({ room }) === '45')));
  await cluster.ready();
  expect(await bob.send(intent, 'retried')).toEqual({ ok: true, seq: seq + 1 });
});

test('a node that was frozen catches up on moves and chat without being asked', async () => {
  const [ann, bob] = await gameUnderWay();
  const otherTab = await enter(nodes[0].url, bob);
  process.kill(nodes[1].pid, 'SIGSTOP');
  try {
    await cluster.redis.kill();
    await cluster.redis.start();
    await ann.until(() => statuses(ann).at(-1));
    await otherTab.move(drop(5));
    await ann.act({ type: 'chat', text: 'Meanwhile' });
  } finally {
    process.kill(nodes[1].pid, 'SIGCONT');
  }
  await bob.until((room) => movesOf({ room }) === '45' && bob.chat.length > 0);
  expect(bob.chat).toMatchObject([{ text: 'Meanwhile' }]);
});

test('the log of a failure names the room and the cause, and never a token', async () => {
  const [ann, bob] = await gameUnderWay();
  await cluster.redis.kill();
  await bob.send({ type: 'chat', text: 'Hello?' });
  await cluster.redis.start();
  await soon(() => expect(nodes[1].output).toMatch(new RegExp(`"room":"${ann.code}".*Cannot use Redis`)));
  for (const { output } of nodes)
    expect([output.includes(ann.token), output.includes(bob.token)]).toEqual([false, false]);
});

import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApi } from '../../client/connection/api.ts';
import { makeSecret } from '../../client/connection/secret.ts';
import { startNodes, type Nodes } from '../support/nodes.ts';
import { call, connectPlayer, createRoom } from '../support/player.ts';
import { drop, enter, movesOf, sees, spread } from '../support/spread.ts';
import { useStoppedClock } from '../support/stopped-clock.ts';

const clock = useStoppedClock();
let cluster: Nodes;
let nodes: Nodes['nodes'];
beforeAll(async () => {
  cluster = await startNodes(3, clock.env);
  nodes = cluster.nodes;
});
afterAll(() => cluster.stop());

test('players on two nodes finish a game, and a watcher on a third sees every step', async () => {
  const [ann, bob, cy] = await spread('connect-four', nodes);
  await ann.act({ type: 'start' });
  for (const [turn, column] of [1, 2, 1, 2, 1, 2, 1].entries()) await [ann, bob][turn % 2].move(drop(column));
  await Promise.all([bob, cy].map((player) => player.until((room) => room.match?.outcome)));

  expect([bob.room, cy.room]).toEqual([ann.room, ann.room]);
  const steps = cy.heard.flatMap(([name, room]) => (name === 'room' && room.match ? [movesOf({ room })] : []));
  expect(steps).toEqual(['', '1', '12', '121', '1212', '12121', '121212', '1212121']);
});

test('a member is online while they have a socket on any node', async () => {
  const [ann, bob] = await spread('connect-four', nodes.slice(0, 2));
  const secondTab = await enter(nodes[2].url, bob);
  bob.close();
  await secondTab.act({ type: 'chat', text: 'Still here' });
  await ann.until(() => ann.chat.length === 1);
  await sees(ann, bob, true);
  secondTab.close();
  await sees(ann, bob, false);
  expect(ann.room.members.map(({ online }) => online)).toEqual([true, false]);
});

test('chat sent from three nodes at once reaches everyone once, in one order', async () => {
  const players = await spread('tea-party', nodes);
  const texts = (sender: number) => Array.from({ length: 12 }, (_, n) => `${sender} says ${n}`);
  await Promise.all(players.flatMap((player, at) => texts(at).map((text) => player.act({ type: 'chat', text }))));
  await Promise.all(players.map((player) => player.until(() => player.chat.length >= 36)));

  const [{ chat }] = players;
  expect(chat.map(({ n }) => n)).toEqual(Array.from({ length: 36 }, (_, index) => index + 1));
  for (const [at, player] of players.entries()) {
    expect(player.chat).toEqual(chat);
    expect(chat.filter(({ member }) => member === player.member).map(({ text }) => text)).toEqual(texts(at));
  }
});

test('votes cast on three nodes at once all count', async () => {
  const players = await spread('quest', nodes);
  const started = await players[0].act({ type: 'start' });
  await Promise.all(players.map((player) => player.until(player.turn)));
  const seqs = await Promise.all(players.map((player) => player.move()));
  expect(seqs.map((seq) => seq - started).sort()).toEqual([1, 2, 3]);
  for (const player of players) {
    const verdict = await player.until((room) => room.match?.events.find(({ type }) => type === 'decided'));
    expect(verdict).toMatchObject({ ballots: Array(3).fill(expect.any(String)) });
  }
});

test('of two moves that race on two nodes, one is played and the other is stale', async () => {
  const [ann] = await spread('connect-four', nodes.slice(0, 2));
  const decision = await ann.act({ type: 'start' });
  const tabs = [ann, await enter(nodes[2].url, ann)];
  const answers = await Promise.all(
    tabs.map((tab, at) => tab.send({ type: 'move', decision, seat: 0, move: drop(at + 1) })),
  );
  expect(answers.map((answer) => (answer.ok ? 'ok' : answer.error.code)).sort()).toEqual(['ok', 'stale']);
});

test('an intent sent to two nodes under one id is applied once, with one answer', async () => {
  const [ann] = await spread('connect-four', nodes.slice(0, 2));
  const decision = await ann.act({ type: 'start' });
  const tabs = [ann, await enter(nodes[2].url, ann)];
  const answers = await Promise.all(
    tabs.map((tab) => tab.send({ type: 'move', decision, seat: 0, move: drop(4) }, 'same')),
  );
  expect(answers).toEqual(Array(2).fill({ ok: true, seq: decision + 1 }));
});

test('a bot that three nodes think for moves once a turn', async () => {
  const ann = await enter(nodes[0].url, await createRoom(nodes[0].url, 'connect-four'));
  await Promise.all(nodes.slice(1).map(({ url }) => enter(url, ann)));
  await ann.act({ type: 'add-bot', bot: { kind: 'random', seed: 1 } });
  const started = await ann.act({ type: 'start' });
  for (const column of [1, 4, 7]) await ann.move(drop(column));
  await ann.until(ann.turn);
  expect(await ann.act({ type: 'chat', text: 'Your move' })).toBe(started + 7);
  expect(movesOf(ann)).toMatch(/^1.4.7.$/);
});

test('a timer that three nodes have set fires once a turn', async () => {
  const [ann] = await spread('tea-party', nodes.slice(0, 1));
  // A node times out only its own players at once, so Ann is on all three.
  const tabs = [ann, ...(await Promise.all(nodes.slice(1).map(({ url }) => enter(url, ann))))];
  await ann.act({ type: 'configure', settings: { turnSeconds: 1 } });
  const started = await ann.act({ type: 'start' });
  const { deadline = 0 } = ann.room.match!;
  const allReach = (seq: number) => Promise.all(tabs.map((tab) => tab.until((room) => room.seq >= seq)));
  await allReach(started);
  for (const turns of [1, 2]) {
    clock.pass(1000);
    await allReach(started + turns);
    expect(ann.room.match?.deadline).toBe(deadline + turns * 1000);
  }
  expect(await ann.act({ type: 'chat', text: 'Back' })).toBe(started + 3);
  expect(ann.room.match?.events.filter(({ type }) => type === 'timed-out')).toHaveLength(2);
});

test('a removed member is sent away from another node, and their token works on none', async () => {
  const [ann, bob] = await spread('tea-party', nodes.slice(0, 2));
  await ann.act({ type: 'remove-member', member: bob.member });
  await bob.until(() => bob.heard.some(([name]) => name === 'dismissed'));
  for (const { url } of nodes) {
    await expect(connectPlayer(url, bob)).rejects.toMatchObject({ data: { code: 'unauthorized' } });
  }
});

test('a device link made on one node is good once, on whichever other', async () => {
  const [ann] = await spread('tea-party', nodes.slice(0, 1));
  const pass = randomUUID();
  await ann.act({ type: 'offer-pass', pass });
  const uses = await Promise.all(
    nodes.slice(1).map(({ url }) => call(url, `/api/rooms/${ann.code}/devices`, { pass })),
  );
  const [used, refused] = uses.toSorted((a, b) => a.status - b.status);
  expect([used.body.member, refused.body.error.code]).toEqual([ann.member, 'unauthorized']);
  await (await enter(nodes[2].url, used.body)).act({ type: 'start' });
});

test('a node with no socket in the room offers only those who are offline on every node', async () => {
  const [ann, bob] = await spread('tea-party', nodes.slice(0, 2));
  await ann.until(({ members }) => members[1]?.online);
  bob.close();
  await ann.until(({ members }) => !members[1].online);
  const { body } = await call(nodes[2].url, `/api/rooms/${ann.code}`);
  expect(body.absent).toMatchObject([{ player: bob.member }]);
});

test('a request to make a room, sent to every node with one key, makes one room', async () => {
  const request = { name: 'Ann', game: 'quest', key: randomUUID() };
  const answers = await Promise.all(nodes.map(({ url }) => call(url, '/api/rooms', request)));
  expect(answers.map(({ status, body }) => [status, body])).toEqual(Array(3).fill([201, answers[0].body]));
});

test('a node that has no socket in a room summarises it, and offers a pass that another node takes', async () => {
  const [first, second] = nodes;
  const [ann, bob] = await spread('connect-four', [first, first]);
  const api = createApi(second.url);
  await ann.act({ type: 'start' });
  bob.close();
  await sees(ann, bob, false);
  const seq = await ann.move(drop(4));

  const { code, member, token } = bob;
  const { now, rooms } = await api.summarise([{ code, token }]);
  expect(rooms).toMatchObject([{ seq, changedAt: now, match: { waiting: [{ seat: 1 }] } }]);
  const pass = makeSecret();
  await api.offerPass({ code, member, token }, pass);
  expect((await createApi(first.url).redeemPass(code, pass)).member).toBe(member);
  expect(ann.room.members[1].online).toBe(false);
});

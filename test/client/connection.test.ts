import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createApi } from '../../client/connection/api.ts';
import { connect, type LinkState } from '../../client/connection/connection.ts';
import type { Problem } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { limits } from '../../shared/limits.ts';
import type { Scoreboard } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { eventually } from '../support/eventually.ts';
import { fakeTimers } from '../support/fake-timers.ts';
import { gather } from '../support/player.ts';
import { startRelay } from '../support/relay.ts';
import { useServer } from '../support/serving.ts';

const server = useServer();
const unavailable = { code: 'unavailable', message: 'Wait.' };

function listen(url: string, who: Membership = { code: 'BCDFG', member: 'ann', token: 'secret' }) {
  const seen = {
    rooms: [] as Room[],
    links: [] as LinkState[],
    endings: [] as Problem[],
    scoreboards: [] as Scoreboard[],
  };
  const connection = connect(url, who, {
    room: (room) => seen.rooms.push(room),
    scoreboard: (scoreboard) => seen.scoreboards.push(scoreboard),
    link: (state) => seen.links.push(state),
    ended: (problem) => seen.endings.push(problem),
  });
  onTestFinished(() => connection.close());
  return { ...seen, ...connection };
}

async function throughRelay(target = () => server.port) {
  const relay = await startRelay(target);
  onTestFinished(() => relay.stop());
  return { relay, url: `http://127.0.0.1:${relay.port}` };
}

/** Time stops too: no limit is reached, and nothing is tried again, until the test passes the time for it. */
async function mockServer() {
  if (!vi.isFakeTimers()) fakeTimers('setTimeout', 'clearTimeout', 'performance');
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  await once(http, 'listening');
  onTestFinished(() => io.close());
  const { port } = http.address() as AddressInfo;

  function leaveUpgradesUnanswered() {
    const held: Duplex[] = [];
    http.removeAllListeners('upgrade').on('upgrade', (_request, socket) => held.push(socket));
    onTestFinished(() => held.forEach((socket) => socket.destroy()));
  }

  return { io, http, port, url: `http://127.0.0.1:${port}`, leaveUpgradesUnanswered };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
/** The client's limit for opening a link, and then its longest pause before the first or second new attempt. */
const ATTEMPT_MS = 5000 + 750;

it('sends a move again when its answer is lost, and it is played once', async () => {
  const [{ relay, url }, [ann]] = await Promise.all([throughRelay(), gather(server.url, 'tea-party', ['Ann'])]);
  const decision = await ann.act({ type: 'start' });
  const phone = listen(url, ann);
  await eventually(() => phone.rooms.length);
  relay.drop('replies');
  const answer = phone.send({ type: 'move', decision, seat: 0, move: { type: 'spin' } });
  await ann.until(({ match }) => match?.events.length);
  relay.cut();
  expect(await answer).toEqual({ ok: true, seq: decision + 1 });
  expect(phone.rooms.at(-1)?.match?.events).toHaveLength(1);
  expect(phone.links).toContain('reconnecting');
});

it('makes of patches the rooms that others are sent whole, and tells of the scoreboard only when it changes', async () => {
  const [ann, bob] = await gather(server.url, 'connect-four', ['Ann', 'Bob']);
  const phone = listen(server.url, ann);
  await eventually(() => phone.rooms.length);
  await ann.act({ type: 'start' });
  for (const [ply, column] of [1, 2, 1, 2, 1, 2, 1].entries()) await [ann, bob][ply % 2].move({ type: 'drop', column });
  await eventually(() => phone.scoreboards.length > 1);
  const whole = (wanted: string) => ann.heard.filter(([name]) => name === wanted).map(([, payload]) => payload);
  expect(phone.rooms.slice(-8)).toEqual(whole('room').slice(-8));
  expect(phone.scoreboards).toEqual([whole('scoreboard')[0], whole('scoreboard').at(-1)]);
});

it('asks once for the whole view after a missed patch, and goes on from it', async () => {
  const { io, url } = await mockServer();
  let resyncs = 0;
  io.on('connection', (socket) => {
    socket.emit('view', 1, { seq: 1 });
    for (const version of [2, 3]) socket.emit('patch', version, { seq: version + 1 });
    socket.on('resync', () => {
      resyncs++;
      socket.emit('view', 5, { seq: 4 });
      socket.emit('patch', 5, { seq: 5 });
    });
    socket.on('intent', (_intent, answer) => answer({ ok: true, seq: 5 }));
  });
  const phone = listen(url);
  await eventually(() => phone.rooms.length === 3);
  await phone.send({ type: 'start' });
  expect([phone.rooms.map(({ seq }) => seq), resyncs]).toEqual([[1, 4, 5], 1]);
});

it('repeats a join whose answer is lost, and leaves no ghost', async () => {
  const [{ relay, url }, [ann]] = await Promise.all([throughRelay(), gather(server.url, 'tea-party', ['Ann'])]);
  relay.drop('replies');
  const joining = createApi(url).joinRoom(ann.code, { name: 'Bob' });
  await ann.until(({ members }) => members.length > 1);
  relay.cut();
  const { member } = await joining;
  await ann.act({ type: 'start' });
  expect(ann.room.seats).toMatchObject([{ member: ann.member }, { member }]);
});

it('finds out on waking that its link is dead, and makes a new one', async () => {
  const { io, url } = await mockServer();
  let connections = 0;
  io.on('connection', (socket) => socket.emit('view', 1, { seq: ++connections }));
  const phone = listen(url);
  await eventually(() => phone.rooms.length);
  phone.wake();
  await pass(2000);
  expect(await eventually(() => phone.rooms[1])).toEqual({ seq: 2 });
});

it('ignores a lower seq, except in the first room of a connection', async () => {
  const { io, url } = await mockServer();
  const scripts = [
    [5, 4, 5, 6],
    [2, 1, 3],
  ];
  io.on('connection', (socket) => {
    const [first, ...later] = scripts.shift() ?? [];
    socket.emit('view', 1, { seq: first });
    for (const [place, seq] of later.entries()) socket.emit('patch', place + 1, { seq });
    if (scripts.length > 0) socket.conn.close();
  });
  const phone = listen(url);
  await eventually(() => phone.links.includes('reconnecting'));
  await pass(1500);
  await eventually(() => phone.rooms.at(-1)?.seq === 3);
  expect(phone.rooms.map(({ seq }) => seq)).toEqual([5, 5, 6, 2, 3]);
});

it('tries a handshake and an intent again after `unavailable`, under the same id and with the seq that it first had', async () => {
  const { io, url } = await mockServer();
  let handshakes = 0;
  const sent: { id: string }[] = [];
  io.use((_socket, next) =>
    next(handshakes++ === 0 ? Object.assign(new Error('Wait.'), { data: unavailable }) : undefined),
  );
  io.on('connection', (socket) => {
    socket.emit('view', 1, { seq: 7 });
    socket.on('intent', (intent, answer) => {
      socket.emit('patch', 1, { seq: 8 });
      answer(sent.push(intent) === 1 ? { ok: false, error: unavailable } : { ok: true, seq: 9 });
    });
  });
  const phone = listen(url);
  const answer = phone.send({ type: 'start' });
  for (const link of ['reconnecting', 'waiting']) {
    await eventually(() => phone.links.at(-1) === link);
    await pass(1500);
  }
  expect(await answer).toEqual({ ok: true, seq: 9 });
  const first = { type: 'start', id: sent[0].id };
  expect(sent).toEqual([first, { ...first, sentAfter: 7 }]);
  expect(phone.links).toEqual(['connecting', 'reconnecting', 'online', 'waiting', 'online']);
});

it('lets no intent overtake one that has to be sent again', async () => {
  const { io, url } = await mockServer();
  const types: string[] = [];
  io.on('connection', (socket) => {
    socket.emit('view', 1, { seq: 8 });
    socket.on('intent', ({ type }, answer) =>
      answer(types.push(type) === 1 ? { ok: false, error: unavailable } : { ok: true, seq: 9 }),
    );
  });
  const phone = listen(url);
  const answers = Promise.all([phone.send({ type: 'start' }), phone.send({ type: 'rematch' })]);
  await eventually(() => phone.links.includes('waiting'));
  await pass(1000);
  await answers;
  expect(types).toEqual(['start', 'start', 'rematch']);
});

it('ends when its token is refused, and so does what it was asked to send', async () => {
  const [ann] = await gather(server.url, 'quest', ['Ann']);
  const phone = listen(server.url, { ...ann, token: 'wrong' });
  expect(await phone.send({ type: 'start' })).toMatchObject({ ok: false, error: { code: 'unauthorized' } });
  expect(phone.endings).toMatchObject([{ code: 'unauthorized' }]);
});

it('refuses an intent that is too large to send, and keeps its link', async () => {
  const [ann] = await gather(server.url, 'quest', ['Ann']);
  const phone = listen(server.url, ann);
  for (const text of ['x'.repeat(530_000), '茶'.repeat(180_000), 'x'.repeat(limits.messageBytes - 120)]) {
    expect(await phone.send({ type: 'chat', text })).toMatchObject({ error: { code: 'invalid' } });
  }
  expect(await phone.send({ type: 'start' })).toMatchObject({ ok: true });
  expect(phone.links).not.toContain('reconnecting');
});

it('falls back to polling when the upgrade to a WebSocket is never answered', async () => {
  const { io, http, url, leaveUpgradesUnanswered } = await mockServer();
  leaveUpgradesUnanswered();
  io.on('connection', (socket) => {
    socket.emit('view', 1, { seq: 1 });
    socket.on('intent', (_intent, answer) => answer({ ok: true, seq: 1 }));
  });
  let answer: unknown;
  void listen(url)
    .send({ type: 'start' })
    .then((given) => (answer = given));
  await once(http, 'upgrade');
  await pass(ATTEMPT_MS);
  // In Node, polling hands over each reply through a timer.
  expect(await eventually(() => pass(1).then(() => answer))).toEqual({ ok: true, seq: 1 });
});

it('goes back to a WebSocket when polling fails, as it does where each request reaches another node', async () => {
  const [mute, ...nodes] = await Promise.all([mockServer(), mockServer(), mockServer(), mockServer()]);
  mute.leaveUpgradesUnanswered();
  for (const { io } of nodes) io.on('connection', (socket) => socket.emit('view', 1, { seq: 1 }));
  let turn = 0;
  const { url } = await throughRelay(() => (turn++ === 0 ? mute : nodes[turn % nodes.length]).port);
  const phone = listen(url);
  await once(mute.http, 'upgrade');
  await pass(ATTEMPT_MS);
  // Polling can fail in more ways than one, each with a pause before the next attempt.
  expect(await eventually(() => pass(25).then(() => phone.rooms[0]))).toEqual({ seq: 1 });
});

it('goes back to a WebSocket when polling is never answered either', async () => {
  const [mute, { io, port }] = await Promise.all([mockServer(), mockServer()]);
  mute.leaveUpgradesUnanswered();
  mute.http.removeAllListeners('request');
  onTestFinished(() => mute.http.closeAllConnections());
  const transports: string[] = [];
  io.on('connection', (socket) => transports.push(socket.conn.transport.name));
  let turn = 0;
  const { url } = await throughRelay(() => (turn++ < 2 ? mute.port : port));
  listen(url);
  for (const unanswered of ['upgrade', 'request']) {
    await once(mute.http, unanswered);
    await pass(ATTEMPT_MS);
  }
  expect(await eventually(() => transports[0])).toBe('websocket');
});

it('makes one handshake on a new link, however long that takes', async () => {
  const { io, url } = await mockServer();
  const handshakes: (() => void)[] = [];
  io.use((_socket, next) => handshakes.push(next) === 1 && next());
  io.on('connection', (socket) => {
    socket.emit('view', 1, { seq: handshakes.length });
    socket.on('intent', (_intent, answer) => answer({ ok: true, seq: 2 }));
  });
  const phone = listen(url);
  await eventually(() => phone.rooms.length);
  phone.wake();
  await pass(2000);
  const letIn = await eventually(() => handshakes[1]);
  await pass(2000);
  letIn();
  // The intent comes after any further handshake.
  await phone.send({ type: 'start' });
  expect([phone.rooms, handshakes.length]).toEqual([[{ seq: 1 }, { seq: 2 }], 2]);
});

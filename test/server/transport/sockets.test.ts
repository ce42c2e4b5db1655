import { LONGEST_GAME, replayOf } from '../../support/replay.ts';
import { io } from 'socket.io-client';
import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { messageSchemas } from '../../../shared/protocol/messages.ts';
import { connectPlayer, createRoom, gather, joinRoom, type Player } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';

const server = useServer({ LOG_LEVEL: 'trace' });
const disconnection = ({ socket }: Player) => new Promise((resolve) => socket.once('disconnect', resolve));

describe.each([['websocket'], ['polling'], ['polling', 'websocket']])('over %s %s', (...transports) => {
  it('plays a match, with each room arriving before its answer', async () => {
    const host = await createRoom(server.url, 'connect-four', 'Zoë 李');
    const guest = await joinRoom(server.url, host.code, 'Bob');
    const players = await Promise.all([host, guest].map((who) => connectPlayer(server.url, who, { transports })));
    await players[0].act({ type: 'start' });
    for (const [ply, column] of [...'1212121'].entries()) {
      const player = players[ply % 2];
      expect(await player.move({ type: 'drop', column: Number(column) })).toBe(player.room.seq);
    }
    expect(await players[1].until(({ match }) => match?.outcome)).toEqual({ winners: [0] });
    expect(players[1].room.members[0].name).toBe('Zoë 李');
    expect(players[0].heard.slice(0, 4).map(([name]) => name)).toEqual(['welcome', 'tournament', 'room', 'scoreboard']);
    for (const [name, payload] of players[0].heard) expect(messageSchemas[name].parse(payload)).toEqual(payload);
  });

  it('answers a member who leaves, and then lets them go for good', async () => {
    const ann = await connectPlayer(server.url, await createRoom(server.url, 'quest'), { transports });
    const reason = disconnection(ann);
    await ann.act({ type: 'leave' });
    expect([await reason, ann.heard.at(-1)?.[0]]).toEqual(['io server disconnect', 'dismissed']);
  });
});

describe('the handshake', () => {
  it('is refused with a code and a sentence', async () => {
    const ann = await createRoom(server.url, 'quest');
    for (const [auth, code] of [
      [{ ...ann, code: 'AAAAA' }, 'not-found'],
      [{}, 'not-found'],
      [{ code: { a: 1 }, token: [] }, 'not-found'],
      [{ code: ann.code }, 'unauthorized'],
      [{ code: ann.code, token: { length: { toString: 1, valueOf: 1 } } }, 'unauthorized'],
      [{ ...ann, token: ann.member }, 'unauthorized'],
    ] as const) {
      const refused = connectPlayer(server.url, ann, { auth });
      await expect(refused).rejects.toMatchObject({ data: { code, message: expect.stringMatching(/\.$/) } });
    }
  });

  it('keeps an intent that was emitted before it', async () => {
    const { code, token } = await createRoom(server.url, 'tea-party');
    const socket = io(server.url, { auth: { code: code.toLowerCase(), token }, forceNew: true });
    expect(await socket.emitWithAck('intent', { id: 'early', type: 'start' })).toMatchObject({ ok: true });
    socket.close();
  });

  it('works at once while the old socket lingers, whose end leaves the member online', async () => {
    const [old, bob] = await gather(server.url, 'connect-four', ['Ann', 'Bob']);
    const fresh = await connectPlayer(server.url, old);
    await fresh.act({ type: 'start' });
    old.close();
    await fresh.move();
    await bob.move();
    expect(bob.room.members[0].online).toBe(true);
    fresh.close();
    await bob.until(({ members }) => !members[0].online);
  });
});

describe('a bad message', () => {
  it('is refused as invalid if it is no intent', async () => {
    const [ann] = await gather(server.url, 'quest', ['Ann']);
    const long = { id: 'x'.repeat(65), type: 'start' };
    const cases = [
      [],
      [null],
      ['start'],
      [[1]],
      [{ type: 'start' }],
      [long],
      [{ id: 'a', type: 'constructor' }],
      [Buffer.of(1)],
    ];
    for (const args of cases) {
      const answer = await ann.socket.emitWithAck('intent', ...args);
      expect(answer).toMatchObject({ ok: false, error: { code: 'invalid', message: expect.stringMatching(/\.$/) } });
    }
  });

  it('is ignored without a callback or under another name', async () => {
    const [ann] = await gather(server.url, 'quest', ['Ann']);
    ann.socket
      .emit('intent', { id: 'a', type: 'start' })
      .emit('intent')
      .emit('probe', 7)
      .emit('error', 'x')
      .emit('room', {});
    await ann.socket.emitWithAck('probe');
    await ann.act({ type: 'chat', text: 'Still here' });
    expect(ann.room.match).toBeNull();
  });

  it.each([
    ['far too large', `2["intent","${'x'.repeat(limits.messageBytes)}"]`],
    ['not JSON', '21["intent",{'],
    ['of no known kind', '9'],
    ['a reserved event', '2["disconnect"]'],
  ])('costs only its sender the connection if it is %s', async (_name, packet) => {
    const [ann, bob] = await gather(server.url, 'tea-party', ['Ann', 'Bob']);
    bob.socket.io.reconnection(false).engine.write(packet);
    await disconnection(bob);
    await ann.until(({ members }) => !members[1].online);
    await ann.act({ type: 'start' });
  });
});

it('takes a save file of the greatest size', async () => {
  const [ann] = await gather(server.url, 'connect-four', ['Ann', 'Bob']);
  expect(await ann.send({ type: 'load', text: '44'.padEnd(limits.saveFileBytes + 1) })).toMatchObject({
    ok: false,
  });
  await ann.act({ type: 'load', text: '44'.padEnd(limits.saveFileBytes) });
});

it('takes a replay from Kaggle that only its indentation makes larger, and seats its players by name', async () => {
  const [ann, bob] = await gather(server.url, 'connect-four', ['Ann', 'Bob']);
  await ann.act({ type: 'load', text: JSON.stringify(replayOf(LONGEST_GAME, ['Bob', 'Ann']), null, 4) });
  expect(ann.room).toMatchObject({
    seats: [{ member: bob.member }, { member: ann.member }],
    match: { view: { moves: LONGEST_GAME } },
  });
});

it('drops a client that has stopped reading, which can then resume', async () => {
  const [ann, bob] = await gather(server.url, 'quest', ['Ann', 'Bob']);
  // Long names make each message large, so that the system's own buffers fill soon.
  for (let count = 2; count < limits.membersPerRoom; count++) await joinRoom(server.url, ann.code, '👨‍👩‍👧‍👦'.repeat(24));
  const { ws } = bob.socket.io.engine.transport as unknown as { ws: { pause(): void; resume(): void } };
  ws.pause();
  let sent = 0;
  while (ann.room.members[1].online && sent++ < 2000) await ann.act({ type: 'shuffle-seats' });
  expect(ann.room.members[1].online).toBe(false);
  ws.resume();
  await bob.until(({ seq }) => seq === ann.room.seq);
  await ann.until(({ members }) => members[1].online);
});

it('logs no token, at any level', async () => {
  const [ann] = await gather(server.url, 'tea-party', ['Ann']);
  await ann.act({ type: 'start' });
  await fetch(`${server.url}/api/rooms/${ann.code}/save`, { headers: { authorization: `Bearer ${ann.token}` } });
  await soon(() => expect(server.output).toContain(`"room":"${ann.code}"`));
  expect(server.output).not.toContain(ann.token);
});

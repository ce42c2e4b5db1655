import { createConnection } from 'node:net';
import { expect, it } from 'vitest';
import { connect } from '../../client/connection/connection.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { eventually } from '../support/eventually.ts';
import { connectPlayer, createRoom, gather } from '../support/player.ts';
import { startServer } from '../support/server.ts';
import { ownServer } from '../support/serving.ts';
import { useStoppedClock } from '../support/stopped-clock.ts';

const ROOMS = 30;
const clock = useStoppedClock();

/** Spins as fast as it is answered, match after match, on the product's own client. Each move is one event. */
function spinAlone(url: string, who: Membership) {
  let room: Room | undefined;
  const connection = connect(url, who, { room: (latest) => (room = latest), ended() {} });
  const progress = { moves: 0, refusals: [] as unknown[], going: true };
  async function play() {
    for (await eventually(() => room); progress.going;) {
      const { match } = room!;
      const turn = match?.waiting[0];
      const answer = await connection.send(
        turn
          ? { type: 'move', decision: match.decision, seat: 0, move: turn.moves[0] }
          : { type: match ? 'rematch' : 'start' },
      );
      if (!answer.ok) progress.refusals.push(answer);
      else if (turn) progress.moves++;
    }
    connection.close();
  }
  return Object.assign(progress, { who, done: play() });
}

it('has every acknowledged move exactly once after being killed and stopped under load', async () => {
  const server = await ownServer();
  const members = await Promise.all(Array.from({ length: ROOMS }, () => createRoom(server.url, 'tea-party')));
  const players = members.map((who) => spinAlone(server.url, who));
  for (const signal of ['SIGKILL', 'SIGKILL', 'SIGTERM', 'SIGKILL'] as const) {
    const before = players.map(({ moves }) => moves);
    await eventually(() => players.every(({ moves }, index) => moves > before[index] + 10));
    await server.kill(signal);
    await server.restart();
  }
  for (const player of players) player.going = false;
  await Promise.all(players.map(({ done }) => done));
  await server.restart();

  for (const { who, moves, refusals } of players) {
    const witness = await connectPlayer(server.url, who);
    if (!witness.turn()) await witness.act({ type: 'rematch' });
    await witness.move();
    expect([witness.room.match?.events.at(-1)?.n, refusals]).toEqual([moves + 1, []]);
    witness.close();
  }
});

it('moves a bot and fires a timer that were due when it was killed, for stock clients that come back by themselves', async () => {
  const server = await ownServer({ ...clock.env, PARLOUR_BOT_DELAY_MS: '60000' });
  const [ann] = await gather(server.url, 'connect-four', ['Ann']);
  await ann.act({ type: 'add-bot', bot: { kind: 'minimax', depth: 4 } });
  await ann.act({ type: 'start' });
  await ann.move();
  const [bob] = await gather(server.url, 'tea-party', ['Bob']);
  await bob.act({ type: 'start' });
  await bob.act({ type: 'configure', settings: { turnSeconds: 1 } });
  await server.restart({ PARLOUR_BOT_DELAY_MS: '0' });
  await bob.until(({ match }) => match?.runsFrom);
  clock.pass(1000);
  expect(await ann.until(({ match }) => match?.events[1])).toMatchObject({ type: 'dropped', seat: 1 });
  expect(await bob.until(({ match }) => match?.events[0])).toMatchObject({ type: 'timed-out' });
  for (const player of [ann, bob]) player.close();
});

it('keeps each player’s part of Last Laugh when it is killed in any phase', async () => {
  const server = await ownServer();
  let players = await gather(server.url, 'last-laugh', ['Ann', 'Bo', 'Cy']);
  await players[0].act({ type: 'set-options', options: { pace: 'untimed' } });
  await players[0].act({ type: 'start' });
  async function killAt(seq: number, phase: string) {
    const before = await Promise.all(players.map((player) => player.until((room) => room.seq >= seq && room.match)));
    for (const player of players) player.close();
    await server.restart();
    players = await Promise.all(players.map((player) => connectPlayer(server.url, player)));
    expect(players.map(({ room }) => room.match)).toEqual(before);
    expect(before[0]).toMatchObject({ view: { phase } });
  }
  await killAt(await players[0].move({ type: 'answer', text: 'Half a thou', draft: true }), 'writing');
  const handedIn = await Promise.all(players.map((player, seat) => player.move({ type: 'answer', text: `${seat}` })));
  await players[0].until(({ seq }) => seq >= Math.max(...handedIn));
  await killAt(await players[0].move(), 'voting');
  await players[1].move();
  await killAt(await players[2].move(), 'result');
  for (const player of players) player.close();
});

it('closes by itself on SIGTERM, with sockets open, a request half sent and a bot thinking', async () => {
  const server = await ownServer();
  const [ann] = await gather(server.url, 'connect-four', ['Ann']);
  const polling = await connectPlayer(server.url, ann, { transports: ['polling'] });
  const stuck = createConnection(server.port, '127.0.0.1').on('error', () => {});
  stuck.write('POST /api/rooms HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\n{');
  await ann.act({ type: 'add-bot', bot: { kind: 'minimax', depth: 12 } });
  await ann.act({ type: 'start' });
  await ann.move();
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.output).toContain('"msg":"Closed"');
  for (const player of [ann, polling]) player.close();
});

it('says why it cannot start when the port is taken or a setting is wrong', async () => {
  const { port } = await ownServer();
  await expect(startServer({ PORT: String(port) })).rejects.toThrow(
    `exited with 1: Port ${port} is already in use. Stop what is using it, or set PORT to another.\n`,
  );
  await expect(startServer({ PORT: 'http' })).rejects.toThrow(
    /exited with 1: PORT must be a whole number from 0 to 65535.\n$/,
  );
});

it('prints its public address with a QR code', async () => {
  const server = await ownServer({ PARLOUR_PUBLIC_URL: 'https://example.org' });
  expect(await eventually(() => server.output.endsWith('\n\n') && server.output)).toMatch(
    /From anywhere: +https:\/\/example.org\n\n +█{20}/,
  );
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import { connectPlayer, createRoom, joinRoom } from '../../support/player.ts';
import { startRelay } from '../../support/relay.ts';
import { drop } from '../../support/rooms.ts';
import { ownServer, useServer } from '../../support/serving.ts';

const server = useServer();
const ROUND_TRIP_MS = 400;

// A slow machine only lengthens the round trip that the server measures, so the comparison holds at any speed.
it("takes a stock client's round trip off what its move is charged", async () => {
  const relay = await startRelay(() => server.port, ROUND_TRIP_MS / 2);
  onTestFinished(relay.stop);
  const host = await createRoom(server.url, 'connect-four');
  const ann = await connectPlayer(server.url, host);
  const bob = await connectPlayer(`http://127.0.0.1:${relay.port}`, await joinRoom(server.url, host.code, 'Bob'));
  for (const player of [ann, bob]) onTestFinished(player.close);
  await ann.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await ann.act({ type: 'start' });

  const before = performance.now();
  await ann.move(drop(4));
  await bob.until(bob.turn);
  const moved = bob.move(drop(4));
  await ann.until(({ match }) => match?.events.length === 2);
  const elapsed = performance.now() - before;
  await moved;
  // Timers and the server's clock round to milliseconds.
  expect(600_000 - ann.room.match!.clocks![1]).toBeLessThan(elapsed - ROUND_TRIP_MS + 10);
});

it('gives back the time in which the server was frozen', async () => {
  const host = await createRoom(server.url, 'connect-four');
  const ann = await connectPlayer(server.url, host);
  onTestFinished(ann.close);
  await joinRoom(server.url, host.code, 'Bob');
  await ann.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await ann.act({ type: 'start' });
  const { deadline = 0 } = ann.room.match!;

  process.kill(server.pid, 'SIGSTOP');
  await sleep(3000);
  process.kill(server.pid, 'SIGCONT');
  await ann.until(({ match }) => match!.deadline! > deadline + 2000);
  expect(ann.room.match?.runsFrom).toBeDefined();
});

it('keeps the time that a turn had used when the server was stopped', async () => {
  const own = await ownServer();
  const host = await createRoom(own.url, 'connect-four');
  const ann = await connectPlayer(own.url, host, { reconnection: false });
  const guest = await joinRoom(own.url, host.code, 'Bob');
  await ann.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await ann.act({ type: 'start' });
  await sleep(500);
  await own.kill('SIGTERM');
  await own.restart();

  const bob = await connectPlayer(own.url, guest);
  onTestFinished(bob.close);
  const match = await bob.until((room) => room.match);
  expect(timeLeft(match, 0)).toBeLessThan(599_510);
});

import { expect, it, onTestFinished } from 'vitest';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import { connectPlayer, createRoom, joinRoom, type Player } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';
import { drop, enter } from '../../support/spread.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const clock = useStoppedClock();
const server = useServer(clock.env);

/** Ann is connected, and Bob is not yet. */
async function meet() {
  const host = await createRoom(server.url, 'connect-four');
  return { ann: await enter(server.url, host), guest: await joinRoom(server.url, host.code, 'Bob') };
}

async function startWithClocks(host: Player) {
  await host.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await host.act({ type: 'start' });
}

it("takes a stock client's round trip off what its move is charged", async () => {
  const { ann, guest } = await meet();
  const bob = await connectPlayer(server.url, guest, {
    // A client asks for this between hearing that its connection is open and answering.
    auth(give) {
      clock.pass(400);
      give(guest);
    },
  });
  onTestFinished(bob.close);
  await startWithClocks(ann);

  await ann.move(drop(4));
  clock.pass(1000);
  await bob.move(drop(4));
  expect(bob.room.match?.clocks).toEqual([600_000, 600_000 - 1000 + 400]);
});

it('keeps the time that a turn had used when the server was stopped', async () => {
  const { ann, guest } = await meet();
  await startWithClocks(ann);
  ann.socket.io.reconnection(false);
  clock.pass(500);
  await server.kill('SIGTERM');
  clock.pass(60_000);
  await server.restart();

  const bob = await enter(server.url, guest);
  expect(timeLeft(bob.room.match!, 0)).toBe(599_500);
});

it('gives back the time in which the server was frozen', async () => {
  const { ann } = await meet();
  await startWithClocks(ann);
  const { deadline = 0 } = ann.room.match!;

  clock.pass(3000);
  await ann.until(({ match }) => match?.runsFrom);
  expect(ann.room.match?.deadline).toBe(deadline + 3000);
});

import { EventEmitter, once } from 'node:events';
import { connect as connectTcp, type AddressInfo } from 'node:net';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '../../../client/connection/connection.ts';
import { startApp } from '../../../server/app.ts';
import { readConfig } from '../../../server/config.ts';
import { createApp } from '../../../server/transport/http/app.ts';
import { Lag } from '../../../server/transport/socket/lag.ts';
import { probeWhileAwaited } from '../../../server/transport/socket/probes.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { call, connectPlayer, createRoom, joinRoom } from '../../support/player.ts';
import { startRelay } from '../../support/relay.ts';

/** A whole server in this process, so that a test can own its timers. */
async function serveHere() {
  const env = { PORT: '0', HOST: '127.0.0.1', LOG_LEVEL: 'error', PARLOUR_DATA_DIR: temporaryFolder() };
  const app = await startApp(readConfig(env), []);
  onTestFinished(app.close);
  return { url: app.local, port: Number(new URL(app.local).port) };
}

describe('a probed link', () => {
  /** Whether the server has closed it after that long. */
  function isClosedAfter(ms: number, { isAwaited, answers }: { isAwaited: boolean; answers: boolean }): boolean {
    vi.useFakeTimers();
    const close = vi.fn();
    const socket = {
      conn: { close },
      onAny: () => new EventEmitter(),
      emit: (_name: string, answer: () => void) => answers && setTimeout(answer, 4000),
    };
    probeWhileAwaited(socket as never, { isAwaited: () => isAwaited, isTimed: () => false }, new Lag());
    vi.advanceTimersByTime(ms);
    vi.useRealTimers();
    return close.mock.calls.length > 0;
  }

  it('is closed within 15 seconds if it is silent while the room waits for it', () => {
    expect(isClosedAfter(15_000, { isAwaited: true, answers: false })).toBe(true);
  });

  it('is kept if it answers, however slowly its player thinks, or if nobody waits for it', () => {
    expect(isClosedAfter(600_000, { isAwaited: true, answers: true })).toBe(false);
    expect(isClosedAfter(600_000, { isAwaited: false, answers: false })).toBe(false);
  });
});

it('notices the silent phone that a match waits for before any other, and keeps its seat', async () => {
  fakeTimers('setInterval', 'clearInterval');
  const server = await serveHere();
  const relay = await startRelay(() => server.port);
  onTestFinished(relay.stop);
  const ann = await createRoom(server.url, 'connect-four');
  const [bob, cy] = [await joinRoom(server.url, ann.code, 'Bob'), await joinRoom(server.url, ann.code, 'Cy')];
  const watcher = await connectPlayer(server.url, cy);
  onTestFinished(watcher.close);
  const url = `http://127.0.0.1:${relay.port}`;
  // Bob's link goes as silent as Ann's, but nobody waits for him.
  await connectPlayer(url, bob, { auth: { ...bob, probes: true }, reconnection: false });
  const phone = connect(url, ann, { room() {}, ended() {} });
  onTestFinished(() => phone.close());
  await phone.send({ type: 'start' });
  await watcher.until(({ match }) => match);

  relay.drop('requests', 'replies');
  vi.advanceTimersByTime(12_000);
  await watcher.until(({ members }) => members.some(({ online }) => !online));
  expect(watcher.room.members.map(({ online }) => online)).toEqual([false, true, true]);

  relay.cut();
  const { decision } = watcher.room.match;
  expect(await phone.send({ type: 'move', decision, seat: 0, move: { type: 'drop', column: 4 } })).toMatchObject({
    ok: true,
  });
});

it.each([
  ['headers', 'POST / HTTP/1.1\r\nHost: a\r\nX-Slow: '],
  ['body', 'POST / HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 200\r\n\r\n'],
])('ends a request whose %s trickle in once its time is up', async (_part, start) => {
  const problemOf = () => ({ code: 'invalid' as const, message: 'No.' });
  const app = createApp({ log: pino({ enabled: false }), trustedProxies: [], problemOf, requestTimeoutMs: 300 });
  await app.post('/', () => 'Arrived.').listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  const socket = connectTcp((app.server.address() as AddressInfo).port, '127.0.0.1').on('error', () => undefined);
  socket.write(start);
  // Left to itself, Node would first look after 30 seconds, by when this has sent 300 bytes.
  let sent = 0;
  const trickle = setInterval(() => socket.write('x', () => sent++), 100);
  const [answer] = await once(socket, 'data').finally(() => clearInterval(trickle));
  socket.destroy();
  expect(String(answer)).toMatch(/^HTTP\/1.1 408/);
  expect(sent).toBeLessThan(100);
});

it("keeps an idle connection for longer than Caddy's two minutes", async () => {
  const { headers } = await call((await serveHere()).url, '/healthz');
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive') ?? '')?.[1])).toBeGreaterThan(120);
});

import { expect, onTestFinished, test } from 'vitest';
import { call } from '../support/player.ts';
import { freePort, startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { soon } from '../support/soon.ts';
import { drop, spread } from '../support/spread.ts';

async function startMetered(env = {}) {
  const port = await freePort();
  const server = await startServer({ PARLOUR_METRICS_PORT: String(port), ...env });
  onTestFinished(() => server.stop());
  const scrape = async (): Promise<string[]> => (await call(`http://127.0.0.1:${port}`, '/metrics')).body.split('\n');
  return { server, port, scrape };
}

test('metrics count rooms, sockets, intents and commits, on their own port only', async () => {
  const { server, scrape } = await startMetered();
  const [ann, bob] = await spread('connect-four', [server, server]);
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bob.send({ type: 'move', decision: 0, seat: 1, move: drop(4) });
  await bob.send({ type: 'made up"\n' });

  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'parlour_store_up 1',
      'parlour_rooms_stored 1',
      'parlour_rooms_live 1',
      'parlour_sockets 2',
      'parlour_searches_queued{kind="moves"} 0',
      'parlour_intents_total{type="move",result="ok"} 1',
      'parlour_intents_total{type="move",result="stale"} 1',
      'parlour_intents_total{type="unknown",result="invalid"} 1',
      'parlour_move_duration_seconds_count 1',
      `parlour_commit_duration_seconds_count{result="stored"} ${ann.room.seq}`,
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds [\d.e-]+$/),
    ]),
  );
  expect((await call(server.url, '/metrics')).status).toBe(404);
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('metrics are served while Redis is away, and say so', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { scrape } = await startMetered({ REDIS_URL: redis.url });
  await redis.kill();
  await soon(async () => expect(await scrape()).toContain('parlour_store_up 0'));
});

test('a metrics port that is taken is refused with the remedy', async () => {
  const { port } = await startMetered();
  await expect(startServer({ PARLOUR_METRICS_PORT: String(port) })).rejects.toThrow(
    `Metrics cannot be served on port ${port}: it is already in use.`,
  );
});

test('metrics listen on loopback whatever HOST is, unless they are given an address of their own', async () => {
  const addressOf = async (env) => {
    const { server } = await startMetered(env);
    return JSON.parse(/^.*Serving \/metrics.*$/m.exec(server.output)![0]).address;
  };
  expect(await addressOf({ HOST: '::1' })).toBe('127.0.0.1');
  expect(await addressOf({ PARLOUR_METRICS_HOST: '::1' })).toBe('::1');
});

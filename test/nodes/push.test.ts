import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { keys } from '../../server/store/redis/format.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { dateOffBy } from '../support/date.ts';
import { eventually } from '../support/eventually.ts';
import { temporaryFolder } from '../support/folder.ts';
import { startNodes } from '../support/nodes.ts';
import { call } from '../support/player.ts';
import { startPushService, type PushService } from '../support/push-service.ts';
import { startRedis } from '../support/redis.ts';
import { cleanEnv, command, startServer } from '../support/server.ts';
import { drop, enter, sees, spread } from '../support/spread.ts';

let service: PushService;
beforeAll(async () => void (service = await startPushService()));
afterAll(() => service.stop());

const keyOf = async ({ url }: { url: string }) => (await call(url, '/api/push-key')).body.key;
const subscribe = ({ url }: { url: string }, { code, token }: Membership, subscription: unknown) =>
  call(url, `/api/rooms/${code}/push`, { subscription }, { authorization: `Bearer ${token}` });

async function startOne(env = {}) {
  const server = await startServer({ PARLOUR_PUSH_SERVICES: service.url, ...env });
  onTestFinished(() => server.stop());
  return server;
}

test('two nodes share one key, know who is looking at the other, and push each turn once', async () => {
  const { nodes, stop } = await startNodes(2, { PARLOUR_PUSH_SERVICES: service.url });
  onTestFinished(stop);
  const [key, other] = await Promise.all(nodes.map(keyOf));
  expect(other).toBe(key);
  const [ann, ben] = await spread('connect-four', nodes);
  const phone = service.subscribe();
  await subscribe(nodes[1], ben, phone.subscription);
  await ann.act({ type: 'start' });
  await ann.move(drop(1));
  await ben.move(drop(2));
  await ann.until(ann.turn);

  ben.socket.emit('hidden', true);
  await ann.move(drop(1));
  expect((await phone.received(1)).message).toEqual({
    type: 'turn',
    code: ben.code,
    game: 'connect-four',
    member: ben.member,
  });
  await ben.move(drop(2));
  await ann.until(ann.turn);
  ben.close();
  await sees(ann, ben, false);
  await ann.move(drop(1));
  await phone.received(2);

  // A node finishes its posts before it stops.
  await Promise.all(nodes.map((node) => node.kill('SIGTERM')));
  expect(phone.pushes.map(({ vapid }) => vapid.key)).toEqual([key, key]);
});

test('the key and the subscriptions outlast a backup, and moves go on while the push service is silent', async () => {
  const old = await startOne();
  const [ann, ben] = await spread('connect-four', [old, old]);
  const phone = service.subscribe(() => {});
  await subscribe(old, ben, phone.subscription);
  const key = await keyOf(old);
  const folder = temporaryFolder();
  const run = (PARLOUR_DATA_DIR: string, name: string) =>
    execFileSync(process.execPath, [command, name, join(folder, 'backup.jsonl')], {
      env: { ...cleanEnv, PARLOUR_DATA_DIR },
      stdio: 'pipe',
    });
  run(old.dataDir, 'export');
  run(folder, 'import');

  const restored = await startOne({ PARLOUR_DATA_DIR: folder, PARLOUR_PUBLIC_URL: 'https://games.example.org' });
  const back = await enter(restored.url, ann);
  await back.act({ type: 'start' });
  await back.move(drop(4));
  expect((await phone.received(2)).vapid).toMatchObject({ key, sub: 'https://games.example.org' });
  expect(restored.output).not.toContain('A push to');
});

test.each([
  ['SQLite', 'SIGTERM'],
  ['SQLite', 'SIGKILL'],
  ['Redis', 'SIGKILL'],
] as const)('on %s, a push that has to wait outlasts a %s', async (store, signal) => {
  const redis = store === 'Redis' ? await startRedis() : undefined;
  onTestFinished(() => redis?.stop());
  const server = await startOne(redis && { REDIS_URL: redis.url });
  const [ann, ben] = await spread('connect-four', [server, server]);
  const phone = service.subscribe((response) => response.writeHead(429, { 'retry-after': '3600' }).end());
  await ann.act({ type: 'start' });
  await subscribe(server, ben, phone.subscription);
  ben.close();
  await sees(ann, ben, false);
  await ann.move(drop(4));
  await eventually(() => server.output.includes('trying again'));
  await server.kill(signal);
  // It starts again a day later.
  await redis?.call('SET', keys.clock, 86_400_000);
  await server.restart(dateOffBy(1));
  expect((await phone.received(2)).message).toMatchObject({ type: 'turn', member: ben.member });
});

test('a subscription that cannot be used is refused with its cause', async () => {
  const server = await startOne();
  const [ann] = await spread('quest', [server]);
  const { subscription } = service.subscribe();
  const { keys } = subscription;
  for (const [who, change, status, cause] of [
    [{ ...ann, token: 'wrong' }, {}, 401, 'not a member'],
    [ann, { endpoint: `${server.url}/healthz` }, 403, 'PARLOUR_PUSH_SERVICES'],
    [ann, { endpoint: 'push' }, 400, 'An endpoint is a web address'],
    [ann, { endpoint: `${service.url}/${'a'.repeat(2000)}` }, 400, 'at most 1024 characters'],
    [ann, { keys: { ...keys, auth: 'short' } }, 400, '16 bytes'],
    [ann, { keys: { ...keys, p256dh: 'B'.repeat(87) } }, 400, 'not a P-256 public key'],
  ] as const) {
    expect(await subscribe(server, who, { ...subscription, ...change })).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(cause) } },
    });
  }
  expect((await subscribe(server, ann, null)).body).toEqual({ subscribed: false });
});

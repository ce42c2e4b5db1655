// Part of npm run record: plays some rooms part of the way, and keeps them as the version in package.json stores them.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { call } from '../support/player.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { cleanEnv, command, startServer } from '../support/server.ts';
import { playSampleRooms, SAMPLE_PLUGIN } from './sample-rooms.ts';
import { seenBy } from './seen.ts';

const folder = `test/fixtures/stored/${manifest.version}`;
const backup = join(folder, 'backup.jsonl');
const write = (name: string, value: unknown) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
const parlour = (env: Record<string, string>, ...args: string[]) =>
  execFileSync(process.execPath, [command, ...args], { env: { ...cleanEnv, ...env } });

async function commandToSet(redis: TestRedis, key: string): Promise<unknown[]> {
  const type = await redis.call('TYPE', key);
  if (type === 'string') return ['SET', key, await redis.call('GET', key)];
  if (type === 'hash') return ['HSET', key, ...((await redis.call('HGETALL', key)) as string[])];
  const scored = (await redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')) as string[];
  return ['ZADD', key, ...scored.reverse()];
}

// Fails on an earlier record, which is a promise.
mkdirSync(folder);
const server = await startServer({ PARLOUR_GAMES: SAMPLE_PLUGIN, PARLOUR_PUSH_SERVICES: 'http://127.0.0.1:1' });
const redis = await startRedis();
try {
  const rooms = await playSampleRooms(server.url);
  const seen = await Promise.all(rooms.map((players) => seenBy(server.url, players)));
  write('seen.json', seen);
  write('push-key.json', (await call(server.url, '/api/push-key')).body);
  await server.kill('SIGTERM');
  copyFileSync(join(server.dataDir, 'parlour.db'), join(folder, 'parlour.db'));
  parlour({ PARLOUR_DATA_DIR: server.dataDir }, 'export', backup);
  parlour({ REDIS_URL: redis.url }, 'import', backup);
  const keys = ((await redis.call('KEYS', '*')) as string[]).filter((key) => !key.endsWith(':nodes')).sort();
  write('redis.json', await Promise.all(keys.map((key) => commandToSet(redis, key))));
  for (const player of rooms.flat()) player.close();
} finally {
  await Promise.all([server.stop(), redis.stop()]);
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { findProgram } from '../../scripts/programs.js';
import { eventually } from './eventually.ts';

/** A loopback port below the range from which the system gives ports out, so that it stays free across a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 15_000 + Math.floor(Math.random() * 15_000);
    const server = createServer().listen(port, '127.0.0.1');
    const taken = await once(server, 'listening').then(
      () => false,
      () => true,
    );
    if (taken) continue;
    await once(server.close(), 'close');
    return port;
  }
}

const DURABLE = { appendonly: 'yes', appendfsync: 'always', save: '' };

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/** A real server of its own, in a folder of its own, that syncs every write unless `settings` say otherwise. */
export async function startRedis(settings = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'parlour-redis-'));
  const port = await freePort();
  const flags = Object.entries({ bind: '127.0.0.1', port, dir, ...DURABLE, ...settings }).flatMap(([name, value]) => [
    `--${name}`,
    String(value),
  ]);
  let child;
  const killAtExit = () => child?.kill('SIGKILL');
  process.on('exit', killAtExit);

  async function start() {
    child = spawn(findProgram('redis-server'), flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve, reject) => {
      let output = '';
      child.once('exit', () => reject(new Error(`Redis did not start:\n${output}`)));
      child.stdout.on('data', (text) => /ready to accept connections/i.test((output += text)) && resolve(undefined));
    });
  }

  async function kill() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  await start();
  return {
    port,
    dir,
    url: `redis://127.0.0.1:${port}`,
    pid: () => child.pid,
    start,
    kill,
    /** One command, on a connection of its own. */
    async call(command, ...args): Promise<unknown> {
      const redis = new Redis(port, '127.0.0.1', { password: settings.requirepass, retryStrategy: null });
      try {
        return await redis.call(command, ...args);
      } finally {
        redis.disconnect();
      }
    },
    async stop() {
      await kill();
      process.off('exit', killAtExit);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** Three masters, each with a third of the slots. */
export async function startRedisCluster() {
  const busPorts = [await freePort(), await freePort(), await freePort()];
  const masters = await Promise.all(
    busPorts.map((port) => startRedis({ 'cluster-enabled': 'yes', 'cluster-port': port })),
  );
  const bounds = [0, 5461, 10923, 16384];
  for (const [index, master] of masters.entries()) {
    await master.call('CLUSTER', 'ADDSLOTSRANGE', bounds[index], bounds[index + 1] - 1);
    await master.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
  }
  for (const [index, master] of masters.entries()) {
    const next = (index + 1) % masters.length;
    await master.call('CLUSTER', 'MEET', '127.0.0.1', masters[next].port, busPorts[next]);
  }
  for (const master of masters) {
    await eventually(async () => String(await master.call('CLUSTER', 'INFO')).includes('cluster_state:ok'));
  }
  return { url: masters[0].url, masters, stop: () => Promise.all(masters.map((master) => master.stop())) };
}

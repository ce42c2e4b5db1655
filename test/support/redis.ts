import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import slotOf from 'cluster-key-slot';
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
export const startRedis = (settings = {}) => startServer({ ...DURABLE, ...settings });

async function startServer(settings, ...flags: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'parlour-redis-'));
  const port = await freePort();
  const file = join(dir, 'redis.conf');
  // A setting of several words is given as a list.
  const words = (value) => [value].flat().map((word) => JSON.stringify(String(word)));
  const lines = Object.entries({ bind: '127.0.0.1', port, dir, ...settings });
  writeFileSync(file, lines.map(([name, value]) => `${name} ${words(value).join(' ')}\n`).join(''));
  let child;
  const killAtExit = () => child?.kill('SIGKILL');
  process.on('exit', killAtExit);

  async function start() {
    child = spawn(findProgram('redis-server'), [file, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve, reject) => {
      let output = '';
      child.once('exit', () => reject(new Error(`Redis did not start:\n${output}`)));
      child.stdout.on(
        'data',
        (text) => /ready to accept connections|\+monitor/i.test((output += text)) && resolve(undefined),
      );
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

/** Redis waits five seconds for more replicas before it sends its data to the first. */
const REPLICATING = { 'repl-diskless-sync-delay': 0 };

/** Resolves once `replica` has all that was written to its master before. */
export async function inStep(master: TestRedis, replica: TestRedis): Promise<void> {
  const offsetOf = async (redis: TestRedis) =>
    Number(/master_repl_offset:(\d+)/.exec(String(await redis.call('INFO', 'replication')))?.[1]);
  await eventually(async () => String(await replica.call('INFO', 'replication')).includes('master_link_status:up'));
  const written = await offsetOf(master);
  await eventually(async () => (await offsetOf(replica)) >= written);
}

/** Keeps a replica from hearing any more of its master. */
export async function cutOff(replica: TestRedis, master: TestRedis): Promise<void> {
  await replica.call('CONFIG', 'SET', 'masterauth', 'wrong');
  await master.call('CLIENT', 'KILL', 'TYPE', 'replica');
}

/** Three masters, each with a third of the slots, and a replica of the one that holds `replicaOfKey`. */
export async function startRedisCluster({ replicaOfKey }: { replicaOfKey: string }) {
  const settings = {
    ...REPLICATING,
    'cluster-enabled': 'yes',
    'cluster-require-full-coverage': 'no',
    // A replica takes over when a test tells it to, and never because the machine is busy.
    'cluster-replica-no-failover': 'yes',
    'cluster-node-timeout': 3000,
  };
  const start = async () => {
    const busPort = await freePort();
    return { ...(await startRedis({ ...settings, 'cluster-port': busPort })), busPort };
  };
  const servers = await Promise.all(Array.from({ length: 4 }, start));
  const [masters, replica] = [servers.slice(0, 3), servers[3]];
  const bounds = [0, 5461, 10923, 16384];
  /** The master that was first given this key's slot. */
  const masterOf = (key: string) => masters[bounds.findLastIndex((bound) => bound <= slotOf(key))];
  for (const [index, master] of masters.entries()) {
    await master.call('CLUSTER', 'ADDSLOTSRANGE', bounds[index], bounds[index + 1] - 1);
    await master.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
  }
  for (const [index, server] of servers.entries()) {
    for (const { port, busPort } of servers.slice(index + 1)) {
      await server.call('CLUSTER', 'MEET', '127.0.0.1', port, busPort);
    }
  }
  const allSay = (question: string, answer: string) =>
    Promise.all(
      servers.map((server) => eventually(async () => String(await server.call('CLUSTER', question)).includes(answer))),
    );
  await allSay('INFO', 'cluster_state:ok');
  await replica.call('CLUSTER', 'REPLICATE', await masterOf(replicaOfKey).call('CLUSTER', 'MYID'));
  await inStep(masterOf(replicaOfKey), replica);
  await allSay('NODES', 'slave');
  return {
    url: masters[0].url,
    masters,
    replica,
    masterOf,
    /** Has the replica take over now, without waiting for an election. */
    failOver: () => replica.call('CLUSTER', 'FAILOVER', 'TAKEOVER'),
    stop: () => Promise.all(servers.map((server) => server.stop())),
  };
}

/** A master called `games` with one replica, and a Sentinel that watches them. */
export async function startRedisWithSentinel(sentinelSettings = {}) {
  const master = await startRedis(REPLICATING);
  const replica = await startRedis({ ...REPLICATING, replicaof: ['127.0.0.1', master.port] });
  await inStep(master, replica);
  const sentinel = await startServer(
    { sentinel: ['monitor', 'games', '127.0.0.1', master.port, 1], ...sentinelSettings },
    '--sentinel',
  );
  await eventually(async () =>
    /master-link-status,ok/.test(String(await sentinel.call('SENTINEL', 'REPLICAS', 'games'))),
  );
  return {
    master,
    replica,
    sentinel,
    /** Has the Sentinel promote the replica now. It refuses while it has not heard from the replica lately. */
    failOver: () => eventually(() => sentinel.call('SENTINEL', 'FAILOVER', 'games').catch(() => false)),
    stop: () => Promise.all([master, replica, sentinel].map((server) => server.stop())),
  };
}

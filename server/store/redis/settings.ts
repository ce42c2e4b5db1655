import type { Redis } from 'ioredis';
import type { RedisTarget } from './address.ts';
import { RedisSetupError } from './errors.ts';
import type { Space } from '../space.ts';

const field = (info: string, name: string) => new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(info)?.[1];

/** Throws unless this server can hold rooms at all. */
export async function checkServer(redis: Redis, { cluster, db }: RedisTarget): Promise<void> {
  const info = await redis.info();
  const version = field(info, 'redis_version') ?? '';
  if (field(info, 'redis_mode') === 'sentinel' || field(info, 'server_mode') === 'sentinel') {
    throw new RedisSetupError(
      "it is a Sentinel; put it in PARLOUR_REDIS_SENTINELS, and its master's name in REDIS_URL",
    );
  }
  if (parseInt(version) < 7) {
    throw new RedisSetupError(`it is version ${version}, and Parlour needs Redis 7 or later, or Valkey`);
  }
  if (field(info, 'loading') === '1') throw new Error('it is still loading its data');
  if (cluster) {
    if (field(await redis.cluster('INFO'), 'cluster_state') !== 'ok') throw new Error('its cluster is down');
  } else if (field(info, 'cluster_enabled') === '1') {
    throw new RedisSetupError('it is a cluster; set PARLOUR_REDIS_CLUSTER=on');
  }
  // If there is no such database, ioredis goes on in the first.
  if (db !== 0) await redis.select(db);
}

/** A server that cannot take writes refuses any script with this first line, though it writes nothing. */
export const requireWritable = (redis: Redis) => redis.eval('#!lua\nreturn 1', 0);

/** Without `maxmemory`, Redis may have half its machine's memory: rewriting its file can take as much again. */
export async function memoryOf(redis: Redis): Promise<Space> {
  const info = await redis.info('memory');
  const bytes = (name: string) => Number(field(info, name) ?? 0);
  const total = bytes('maxmemory') || bytes('total_system_memory') / 2 || Infinity;
  return { total, free: total - bytes('used_memory') };
}

/** Hosted servers often forbid CONFIG. */
async function setting(redis: Redis, name: string): Promise<string | undefined> {
  const reply = (await redis.config('GET', name).catch(() => [])) as string[];
  return reply[1];
}

/** Sentences about a server, without their subject. */
interface Risks {
  /** Settings that can lose an acknowledged move or a whole room. */
  losses: string[];
  /** What is unknown, or is the price of replicas. */
  doubts: string[];
}

export async function findRisks(redis: Redis): Promise<Risks> {
  const info = await redis.info();
  const losses: string[] = [];
  const doubts: string[] = [];

  if (field(info, 'aof_enabled') === '0') {
    losses.push(
      'has no append-only file, so a crash loses every move since its last snapshot. ' +
        'Set "appendonly yes" and "appendfsync always".',
    );
  } else {
    const fsync = await setting(redis, 'appendfsync');
    if (fsync === undefined) {
      doubts.push('does not show its settings. Unless it has "appendfsync always", a crash can lose the latest moves.');
    } else if (fsync !== 'always') {
      losses.push(`has "appendfsync ${fsync}", so a crash can lose the latest moves. Set "appendfsync always".`);
    }
  }
  if ((await setting(redis, 'no-appendfsync-on-rewrite')) === 'yes') {
    losses.push('has "no-appendfsync-on-rewrite yes", so a power cut during a rewrite loses moves. Set it to "no".');
  }

  // The "volatile" policies evict only keys that expire, but who is online is one, and so is an earlier layout's room.
  const policy = field(info, 'maxmemory_policy') ?? 'noeviction';
  if (policy !== 'noeviction') {
    losses.push(`has "maxmemory-policy ${policy}", so it evicts rooms when memory is short. Set it to "noeviction".`);
  }
  if (Number(field(info, 'connected_slaves')) > 0) {
    doubts.push(
      'has replicas. They are updated after a move is acknowledged, so a failover can lose the latest moves.',
    );
  }
  if (field(info, 'cluster_enabled') === '1' && (await setting(redis, 'cluster-require-full-coverage')) === 'yes') {
    doubts.push('has "cluster-require-full-coverage yes", so one lost master pauses every room. Set it to "no".');
  }
  return { losses, doubts };
}

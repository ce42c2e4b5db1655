import type { Logger } from 'pino';
import { builtFile } from './assets.ts';
import { systemClock } from './clock.ts';
import { onServedTime } from './store/on-served-time.ts';
import { ServedTime } from './store/served-time.ts';
import type { Store } from './store/store.ts';

interface StoreConfig {
  dataDir: string;
  redisUrl?: string | undefined;
  redisCluster: boolean;
  redisSentinels?: string | undefined;
  redisAllowLoss?: boolean;
}

/** All but `serve` run beside the server. Only `serve` and `import` make a store where there is none. */
export type Purpose = 'serve' | 'read' | 'change' | 'import';

type Log = Pick<Logger, 'info' | 'warn' | 'error'>;

/** The configured store. Only its own driver is loaded. */
export async function openStore(config: StoreConfig, log: Log, purpose: Purpose = 'serve'): Promise<Store> {
  const time = new ServedTime(systemClock.now);
  const options = { besideServer: purpose !== 'serve', onlyToRead: purpose === 'read', now: time.now };

  async function openRedis(url: string) {
    const { openRedisStore } = await import('./store/redis/redis-store.ts');
    const { redisCluster: cluster, redisSentinels: sentinels, redisAllowLoss: allowLoss } = config;
    const clock = purpose === 'serve' ? systemClock : undefined;
    return openRedisStore(url, log, { ...options, cluster, sentinels, allowLoss, clock });
  }

  async function openSqlite() {
    const { openSqliteStore } = await import('./store/sqlite/sqlite-store.ts');
    return openSqliteStore(config.dataDir, builtFile('server/store/sqlite/worker.js'), {
      ...options,
      mustExist: purpose === 'change',
      warn: (message) => log.warn(message),
      onFailure: (error) => log.error(error.message),
    });
  }

  return onServedTime(await (config.redisUrl ? openRedis(config.redisUrl) : openSqlite()), time, options);
}

import type { Logger } from 'pino';
import type { Store } from './store.ts';

export interface StoreConfig {
  dataDir: string;
  redisUrl?: string | undefined;
  redisCluster: boolean;
}

/** The configured store. Only its own driver is loaded. */
export async function openStore(config: StoreConfig, log: Logger): Promise<Store> {
  const { openSqliteStore } = await import('./sqlite.ts');
  return openSqliteStore(config.dataDir, { onFailure: (error) => log.error(error.message) });
}

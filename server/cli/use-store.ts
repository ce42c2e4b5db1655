import { readConfig } from '../config.ts';
import { openStore, type Purpose } from '../open-store.ts';
import { parseRedisTarget } from '../store/redis/address.ts';
import type { Store } from '../store/store.ts';

/** Standard output may be carrying data. */
export const say = (text: string) => void process.stderr.write(`${text}\n`);
export const countRooms = (count: number) => `${count} ${count === 1 ? 'room' : 'rooms'}`;

const ignore = () => undefined;

/** Opens the server's store beside it. `place` names the store, without any password. */
export async function useStore(purpose: Purpose, use: (store: Store, place: string) => Promise<void>): Promise<void> {
  const config = readConfig(process.env);
  const log = { info: ignore, warn: purpose === 'read' ? ignore : say, error: ignore };
  const store = await openStore(config, log, purpose);
  const { redisUrl, redisCluster: cluster, redisSentinels: sentinels } = config;
  const redis = redisUrl && parseRedisTarget(redisUrl, { cluster, sentinels });
  try {
    await use(store, redis ? `Redis at ${redis.name}` : config.dataDir);
  } finally {
    await store.close();
  }
}

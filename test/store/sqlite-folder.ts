import { builtFile } from '../../server/assets.ts';
import { openStore } from '../../server/open-store.ts';

export const WORKER_FILE = builtFile('server/store/sqlite/worker.js');

const ignore = () => undefined;

/** A folder's store, as `parlour import` opens it. */
export const openFolder = (dataDir: string) =>
  openStore({ dataDir, redisCluster: false }, { info: ignore, warn: ignore, error: ignore }, 'import');

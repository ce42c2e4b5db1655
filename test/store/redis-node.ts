import { onTestFinished, vi } from 'vitest';
import { openRedisStore } from '../../server/store/redis/redis-store.ts';
import type { Store } from '../../server/store/store.ts';
import { spyWatcher } from './contract.ts';

export const spyLog = () => ({ info: vi.fn(), warn: vi.fn(), error: vi.fn() });

/** A store that lasts as long as the running test, with what it logged. */
export async function openNode(url: string, options = {}) {
  const log = spyLog();
  const store = await openRedisStore(url, log, options);
  onTestFinished(() => store.close());
  return { store, log };
}

/** Watches a room, and keeps how its availability changed. */
export async function watchRoom(store: Store, code: string) {
  const availability: boolean[] = [];
  const watcher = { ...spyWatcher(), available: (isAvailable: boolean) => availability.push(isAvailable) };
  return { ...watcher, ...(await store.watch(code, watcher)), availability };
}

import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { builtFile } from '../assets.ts';
import type { Threads } from './search-pool.ts';
import type { Job, Report } from './worker.ts';

const MOST_THREADS = 8;
/** An idle thread ends after this long, which frees its table. */
const IDLE_MS = 10 * 60 * 1000;

/** Worker threads, started on first use and at the lowest priority, so that people's moves always get a core. */
export function workerThreads(): Threads & { close(): Promise<void> } {
  const count = Math.min(Math.max(availableParallelism() - 1, 2), MOST_THREADS);
  let pool: Promise<Piscina<Job, Report>> | undefined;

  async function start() {
    const { Piscina } = await import('piscina');
    return new Piscina<Job, Report>({
      filename: builtFile('server/bots/worker.js').href,
      minThreads: 0,
      maxThreads: count,
      idleTimeout: IDLE_MS,
      niceIncrement: 19,
      recordTiming: false,
    });
  }

  return {
    count,
    run: async (job, signal) => (await (pool ??= start())).run(job, { signal }),
    close: async () => (await pool)?.destroy(),
  };
}

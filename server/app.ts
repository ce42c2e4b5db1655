import { SearchPool } from './bots/search-pool.ts';
import { workerThreads } from './bots/threads.ts';
import { fairDice } from './chance.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { openLog } from './log.ts';
import { RoomService } from './rooms/service.ts';
import { openStore } from './store/open.ts';
import { startTransport } from './transport/server.ts';

/** Wires the parts of a server together and starts it. */
export async function startApp(config: Config) {
  const log = await openLog(config.logLevel);
  const store = await openStore(config, log);
  const threads = workerThreads();
  const searches = new SearchPool(threads, fairDice);
  const { botDelayMs } = config;
  const rooms = new RoomService({ store, searches, clock: systemClock, dice: fairDice, log, botDelayMs });

  try {
    const transport = await startTransport(rooms, { ...config, log, isReady: () => store.ready() });
    return {
      local: transport.local,
      network: transport.network,
      log,
      async close(): Promise<void> {
        await transport.close();
        await rooms.close();
        await Promise.all([store.close(), threads.close()]);
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}

import { randomBytes } from 'node:crypto';
import { GameService } from './bots/game-service.ts';
import { SearchPool } from './bots/search-pool.ts';
import { workerThreads } from './bots/threads.ts';
import { fairDice } from './chance.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { watchForFreezes } from './freezes.ts';
import { withBuiltInGames } from './games/index.ts';
import { openLog } from './log.ts';
import { openStore } from './open-store.ts';
import { openSandbox } from './plugins/sandbox/sandbox.ts';
import { PushSender } from './push/sender.ts';
import type { Dependencies } from './rooms/live/dependencies.ts';
import { storeFailure } from './rooms/live/store-failure.ts';
import { RoomService } from './rooms/service.ts';
import { startTransport } from './transport/server.ts';

/** Time and chance. No setting changes them: only a test's own program passes others. */
export type Surroundings = Pick<Dependencies, 'clock' | 'dice' | 'watchForFreezes'> & {
  searchDice: Dependencies['dice'];
};
const realSurroundings: Surroundings = { clock: systemClock, dice: fairDice, searchDice: fairDice, watchForFreezes };

/** Wires the parts of a server together and starts it. */
export async function startApp(config: Config, pluginPaths: string[], surroundings = realSurroundings) {
  const { clock, dice, searchDice, watchForFreezes } = surroundings;
  const log = await openLog(config.logLevel);
  for (const warning of config.warnings) log.warn(warning);
  let report: (fault: Error, room?: string) => unknown = (err) => log.error({ err }, 'A game has a fault');
  const sandbox =
    pluginPaths.length > 0 ? await openSandbox(pluginPaths, (fault, room) => report(fault, room)) : undefined;
  const games = withBuiltInGames(sandbox?.games);
  const store = await openStore(config, log);
  const { metricsPort, metricsHost } = config;
  const metrics =
    metricsPort === undefined
      ? undefined
      : (await import('./metrics.ts')).createMetrics(store, metricsPort, metricsHost);
  const threads = workerThreads(config.searchThreads, (err) => log.warn({ err }, 'A search thread failed'));
  const searches = new SearchPool(threads, searchDice);
  const { botDelayMs, historyBytes } = config;
  const pushes = new PushSender({ ...config, store, log, clock, rooms: () => rooms });
  const rooms: RoomService = new RoomService({
    watchForFreezes,
    clock,
    dice,
    games,
    store,
    searches,
    pushes,
    log,
    botDelayMs,
    historyBytes,
  });
  report = (fault, room) => rooms.problemOf(fault, room);
  const failed = (error: unknown) => storeFailure(error, undefined, log);

  try {
    const transport = await startTransport(rooms, {
      ...config,
      now: () => clock.now(),
      games: new GameService(games, searches),
      pushKey: () => pushes.publicKey().catch(failed),
      log,
      permitKey: () => store.value('permit-key', () => randomBytes(32).toString('base64url')).catch(failed),
      isReady: () => store.ready(),
      meter: metrics?.meter,
    });
    const scrapes = await metrics
      ?.serve({
        liveRooms: () => rooms.liveRooms,
        sockets: transport.countSockets,
        queuedSearches: () => searches.queued,
      })
      .catch((error: Error) => transport.close().then(() => Promise.reject(error)));
    if (scrapes) log.info(scrapes.address, 'Serving /metrics');
    void pushes.start();
    const stopKeeping = rooms.keepOlderRooms();
    return {
      local: transport.local,
      network: transport.network,
      otherNetworks: transport.otherNetworks,
      log,
      async close(): Promise<void> {
        scrapes?.close();
        stopKeeping();
        rooms.prepareToStop();
        await transport.close();
        await rooms.close();
        sandbox?.close();
        await pushes.close();
        await Promise.all([store.close(), threads.close()]);
      },
    };
  } catch (error) {
    sandbox?.close();
    await store.close();
    throw error;
  }
}

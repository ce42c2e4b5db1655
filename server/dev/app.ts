import { pino } from 'pino';
import type { Server } from 'socket.io';
import { commandSchema } from '../../shared/dev/commands.ts';
import { DEV_NAMESPACE } from '../../shared/dev/state.ts';
import type { Problem } from '../../shared/protocol/errors.ts';
import { parseInput } from '../../shared/protocol/parse.ts';
import { refuse } from '../../shared/text/refuse.ts';
import { GameService } from '../bots/game-service.ts';
import { SearchPool } from '../bots/search-pool.ts';
import { workerThreads } from '../bots/threads.ts';
import { fairDice } from '../chance.ts';
import { systemClock } from '../clock.ts';
import type { InstalledGame } from '../engine/game.ts';
import { RoomService } from '../rooms/service.ts';
import { createMemoryStore } from '../store/memory.ts';
import { startTransport } from '../transport/server.ts';
import { refuseOtherSites } from './guard.ts';
import { serveDevPages } from './pages.ts';
import { DevSession } from './session.ts';

const ignore = () => undefined;

/** Sends the author's pages the state, and answers each command with its refusal, or with null. */
function serveSession(io: Server, session: DevSession, rooms: RoomService): void {
  const pages = io.of(DEV_NAMESPACE);
  session.on('state', (state) => pages.emit('state', state));
  pages.on('connection', (page) => {
    page.emit('state', session.state);
    page.on('command', async (command: unknown, answer: unknown) => {
      let problem: Problem | null = null;
      try {
        await session.obey(parseInput(commandSchema, command));
      } catch (error) {
        problem = rooms.problemOf(error);
      }
      if (typeof answer === 'function') (answer as (problem: Problem | null) => void)(problem);
    });
  });
}

/** A server for the one game at `path`, on loopback, with its rooms in memory. Its session has yet to load the game. */
export async function startDevApp(path: string, { port, botDelayMs }: { port: number; botDelayMs?: number }) {
  const games = new Map<string, InstalledGame>();
  const store = createMemoryStore();
  const searches = new SearchPool(workerThreads(), fairDice);
  const log = { debug: ignore, warn: ignore, error: ({ err }: { err?: unknown }) => session.report(err) };
  const rooms = new RoomService({ games, store, searches, clock: systemClock, dice: fairDice, log, botDelayMs });
  const session: DevSession = new DevSession({ path, rooms, store, games, botDelayMs });

  const transport = await startTransport(rooms, {
    now: systemClock.now,
    port,
    host: '127.0.0.1',
    publicUrl: undefined,
    password: undefined,
    rateLimits: false,
    trustedProxies: [],
    games: new GameService(games, searches),
    pushKey: () => refuse('forbidden', 'notifications-off'),
    permitKey: () => Promise.resolve(''),
    isReady: () => Promise.resolve(games.size > 0),
    log: pino({ level: 'silent' }),
    extend(app, io) {
      refuseOtherSites(app, io);
      serveDevPages(app);
      serveSession(io, session, rooms);
    },
  });
  session.on('catalogue', transport.rereadCatalogue);
  return { url: transport.local, session };
}

import { GameService } from './bots/game-service.ts';
import { SearchPool, type Tuning } from './bots/search-pool.ts';
import type { Searches } from './bots/searches.ts';
import { workerThreads } from './bots/threads.ts';
import { fairDice, seededDice } from './chance.ts';
import { systemClock } from './clock.ts';
import type { Choice } from './engine/bots.ts';
import type { Games } from './engine/game.ts';
import { placeOf, placeText } from './plugins/place.ts';
import { RoomService } from './rooms/service.ts';
import { createMemoryStore } from './store/memory.ts';
import type { Store } from './store/store.ts';

interface LocalOptions {
  /** Fixes the dice, and the choices of bots that vary their play. */
  seed?: number | string;
  /** In place of one in memory. */
  store?: Store;
  tuning?: Tuning;
  botDelayMs?: number;
  onChoice?: (choice: Choice) => void;
}

const ignore = () => undefined;

function report({ err }: { err?: unknown }): void {
  const place = placeOf(err);
  console.error(`${err instanceof Error ? err.message : String(err)}${place ? `\n    at ${placeText(place)}` : ''}`);
}

/** The real services with no server round them. Idle threads do not keep the process alive. */
export function openLocalRooms(games: Games, { seed, store, tuning, botDelayMs, onChoice }: LocalOptions = {}) {
  const diceFor = (use: string) => (seed === undefined ? fairDice : seededDice(`${use} ${seed}`));
  const pool = new SearchPool(workerThreads(), diceFor('bots'), tuning);
  const searches: Searches = {
    async choose(...args) {
      const choice = await pool.choose(...args);
      onChoice?.(choice);
      return choice;
    },
    analyse: (...args) => pool.analyse(...args),
  };
  const log = { debug: ignore, warn: report, error: report };
  const rooms = new RoomService({
    games,
    store: store ?? createMemoryStore(),
    searches,
    clock: systemClock,
    dice: diceFor('game'),
    log,
    botDelayMs,
  });
  return { rooms, games: new GameService(games, searches) };
}

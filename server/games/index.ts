import type { GameId } from '../../shared/games/catalog.ts';
import { connectFour } from './connect-four/index.ts';
import type { Game } from './game.ts';
import { quest } from './quest/index.ts';
import { teaParty } from './tea-party/index.ts';

export const games = {
  'connect-four': connectFour,
  'tea-party': teaParty,
  quest,
} satisfies { [G in GameId]: Game<G> };

/** For code that treats all games alike. It must hand a game only that game's own states, moves and bots. */
export const gameOf = (id: GameId): Game => games[id];

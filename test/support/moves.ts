import type { GameId } from '../../shared/games/catalogue.ts';
import type { Move } from '../../shared/games/index.ts';
import { gameOf } from './games.ts';

/** An offer as a move that can be played: one that is checked by a schema is filled in from the first example. */
export function filledIn(game: GameId, offer: Move): Move {
  const { builtIn, plugin } = gameOf(game);
  const [example] = ((builtIn ?? plugin)?.moveSchemas?.[offer.type]?.examples ?? []) as Move[];
  return { ...example, ...offer };
}

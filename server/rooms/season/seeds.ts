import { findPlayer } from '../model/players.ts';
import type { AttachmentReader, RoomState } from '../model/state.ts';
import { allMatches } from './matches.ts';
import { markOf, ratingsIn } from './ratings.ts';

/** Gives each entrant their rating in the room's game, if they have one. */
export async function withRatings<Entrant extends { player: string }>(
  room: RoomState,
  entrants: Entrant[],
  from: AttachmentReader,
): Promise<(Entrant & { rating?: number })[]> {
  if (!room.game.skill) return entrants;
  const ratings = await ratingsIn(await allMatches(room.history, from), room.game);
  return entrants.map((entrant) => ({
    ...entrant,
    rating: markOf(room.game, findPlayer(room, entrant.player)?.bot) ?? ratings.get(entrant.player)?.rating,
  }));
}

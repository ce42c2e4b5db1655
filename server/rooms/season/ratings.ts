// Glicko-2, with each match as a rating period of its players.
import { isDeepStrictEqual } from 'node:util';
import glicko2 from 'glicko2-lite';
import type { Manifest } from '../../../shared/games/catalogue.ts';
import type { Bot } from '../../../shared/games/index.ts';
import { memoise } from '../model/memoise.ts';
import type { Played } from './matches.ts';
import { scoreAgainst } from './records.ts';
import { inSlices } from './slices.ts';

/** `rd` is how far off the rating may be, and `vol` how erratic the player is. */
export type Rating = ReturnType<typeof glicko2>;

/** Between Connect Four's first two marks, so that the others have to be earned. */
const NEWCOMER: Rating = { rating: 1000, rd: 350, vol: 0.06 };
/** Reached in about five matches against equals. */
const TRUSTED_RD = 160;

export const isProvisional = ({ rd }: Rating) => rd > TRUSTED_RD;

export const markOf = ({ marks = [] }: Manifest, bot: Bot | undefined) =>
  bot && marks.find((mark) => isDeepStrictEqual(mark.bot, bot))?.rating;

/** A forfeit or a hint says nothing of how well someone plays. */
const isRated = ({ ending, hinted }: Played) => ending !== 'forfeit' && !hinted;

/** By player, from matches of any games, oldest first. The marks are not among them. */
export const ratingsIn = memoise(async (matches: Played[], game: Manifest): Promise<ReadonlyMap<string, Rating>> => {
  const ratings = new Map<string, Rating>();
  if (!game.skill) return ratings;
  for await (const match of inSlices(matches.filter((each) => each.game === game.id && isRated(each)))) {
    const field = match.players.map(({ player, bot }) => {
      const mark = markOf(game, bot);
      return {
        player,
        mark,
        ...(mark === undefined ? (ratings.get(player) ?? NEWCOMER) : { rating: mark, rd: 0, vol: 0 }),
      };
    });
    for (const { player, mark, rating, rd, vol } of field) {
      const results = field.flatMap((other): [number, number, number][] => {
        // The dice settle a knockout's game only once it has been drawn.
        const score = match.ending === 'dice' ? 0.5 : scoreAgainst(match, player, other.player);
        return other.player === player || score === undefined ? [] : [[other.rating, other.rd, score]];
      });
      if (mark === undefined && results.length > 0) ratings.set(player, glicko2(rating, rd, vol, results));
    }
  }
  return ratings;
});

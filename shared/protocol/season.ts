import { z } from 'zod';
import { gameIdSchema } from '../games/index.ts';
import { playerId } from './room.ts';

export const seasonQuerySchema = z.object({
  period: z.enum(['all', 'evening']).optional().describe('`evening` is the latest one. The default is `all`.'),
  game: z.string().max(64).optional().describe('Only the matches of this game.'),
  player: playerId.optional().describe('Whose head-to-head records to add.'),
  utcOffset: z.coerce
    .number()
    .int()
    .min(-24 * 60)
    .max(24 * 60)
    .optional()
    .describe('Minutes ahead of UTC. An evening lasts until 5 in the morning on that clock. The default is 0.'),
});

const standing = z.object({
  player: playerId,
  name: z.string(),
  played: z.int(),
  wins: z.int(),
  /** For all time in one game of skill, once they have played a match that is rated. */
  rating: z.int().optional(),
  /** Too little is known of them for the rating to be trusted. */
  provisional: z.literal(true).optional(),
  /** A bot whose rating is fixed. It is listed whether or not it has played. */
  mark: z.literal(true).optional(),
});

/** How the player asked about has done against this one. In a draw, they both won or nobody did. */
const headToHead = z.object({ player: playerId, name: z.string(), wins: z.int(), draws: z.int(), losses: z.int() });

export const seasonSchema = z.object({
  /** Those played in the period, the latest first. */
  games: z.array(gameIdSchema),
  /** Of the latest evening, if there has been one: when its first match ended, and whether more could belong to it. */
  evening: z.object({ since: z.number(), ongoing: z.boolean() }).optional(),
  /** By rating where there are ratings, and otherwise by wins. */
  standings: z.array(standing),
  /** The totals of all time have no row for anyone new. */
  full: z.literal(true).optional(),
  /** The most often met first. */
  opponents: z.array(headToHead).optional(),
});

export type SeasonQuery = z.output<typeof seasonQuerySchema>;
export type Season = z.output<typeof seasonSchema>;
export type SeasonStanding = z.output<typeof standing>;
export type HeadToHead = z.output<typeof headToHead>;

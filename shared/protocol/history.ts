import { z } from 'zod';
import type { GameId } from '../games/catalogue.ts';
import { gameIdSchema, ofAnyGame, type View } from '../games/index.ts';
import { entryId, matchSchema, playerId, type Match } from './room.ts';
import { pairingSchema, tournamentSchema } from './tournament.ts';

const entrySchema = z.object({
  id: entryId,
  kind: z.enum(['match', 'tournament']),
  game: gameIdSchema,
  /** The match's or the tournament's own. */
  number: z.int(),
  /** Milliseconds since 1970. Unknown for what release 1.0 or 2.0 stored. */
  endedAt: z.number().optional(),
  /** By seat, or in a tournament best first. They are named as they were called then. */
  players: z.array(z.object({ player: playerId, name: z.string(), bot: ofAnyGame('bot').optional() })),
  winners: z.array(playerId),
  /** Of a tournament. */
  format: tournamentSchema.shape.format.optional(),
  /** The number of the tournament that a match was a game of. */
  partOf: z.int().optional(),
  /** What decided such a game, if not the play. A tournament that was ended early is `unfinished`. */
  ending: pairingSchema.shape.ending,
  /** How many attachments, such as drawings, it has. */
  attachments: z.int().optional(),
  /** Someone took a hint. */
  hinted: z.literal(true).optional(),
  hasSave: z.literal(true).optional(),
  /** Whether the member who asked may open it. */
  mayOpen: z.boolean(),
});

export const historyQuerySchema = z.object({
  before: entryId.optional().describe('Only entries that are older than this one.'),
  with: z.literal('attachments').optional().describe('Only entries that have attachments.'),
});

export const historyPageSchema = z.object({ entries: z.array(entrySchema), more: z.boolean() });

export const openedEntrySchema = entrySchema.extend({
  /** The match's last view, as a watcher saw it. What release 1.0 or 2.0 stored may have none. */
  view: ofAnyGame('view').optional(),
  /** The rest of what that watcher had as `match`. */
  match: matchSchema.omit({ view: true }).optional(),
  /** What a review needs, in games that have one. */
  record: z.string().optional(),
  tournament: tournamentSchema.optional(),
});

/** The fields of each intent, by its type. */
export const historyIntents = {
  'delete-history': { entry: entryId },
  /** On the TVs that are in the room: an entry, or the album of all attachments. With neither, it stops. */
  'show-history': { entry: entryId.nullable(), album: z.boolean().optional(), slide: z.int().min(0).optional() },
  'delete-room': {},
};

export type Entry = z.output<typeof entrySchema>;
export type HistoryQuery = z.output<typeof historyQuerySchema>;
export type HistoryPage = z.output<typeof historyPageSchema>;

/** With a game's id as its argument, narrowed to that game. */
export interface OpenedEntry<G extends GameId = GameId> extends Omit<
  z.output<typeof openedEntrySchema>,
  'view' | 'match'
> {
  view?: View<G>;
  match?: Omit<Match<G>, 'view'>;
}

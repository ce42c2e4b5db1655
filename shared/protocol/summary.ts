import { z } from 'zod';
import type { GameId } from '../games/catalogue.ts';
import { membershipSchema } from './routes.ts';
import { secretSchema } from './intents.ts';
import { limits } from '../limits.ts';
import { memberId, roomSchema, type Room } from './room.ts';

/** A list of one device's rooms. */
export const roomList = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(limits.roomsPerDevice, `At most ${limits.roomsPerDevice} rooms can be listed at once.`);

export const summariesRequestSchema = z.object({
  rooms: roomList(
    z.object({
      code: z.string(),
      token: secretSchema,
      seq: z.int().optional().describe('Of the summary that the caller has already.'),
    }),
  ),
});

/** A room as one member would see it, but for who is online and the match's events. */
const summarySchema = roomSchema
  .pick({ code: true, seq: true, game: true, players: true, seats: true, match: true, lasting: true })
  .extend({
    member: memberId,
    name: z.string(),
    roomName: z.string().optional(),
    tv: z.boolean(),
    /** A tournament is under way, so more is to come whatever the match says. */
    inTournament: z.boolean(),
    /** The name of the player of whom this member has said "That's me", until that is answered. */
    claimed: z.string().optional(),
    /** The names in the claims of others that this member can answer. */
    toConfirm: z.array(z.string()).optional(),
    /** When someone last played, spoke, came or left. Unknown for a room that release 1.0 stored, until then. */
    changedAt: z.number().optional(),
  });

/** `gone` does not tell a missing room from a wrong token. */
const summaryAnswerSchema = z.union([summarySchema, z.enum(['unchanged', 'gone', 'unavailable'])]);

export const summariesSchema = z.object({ now: z.number(), rooms: z.array(summaryAnswerSchema) });

const word = z.string().regex(/^\w{1,32}$/);

/** What may become a cookie. */
export const cookieMembershipSchema = membershipSchema.extend({ code: word, member: word, token: word.min(22) });

export type Summary = Omit<z.output<typeof summarySchema>, 'game' | 'match'> & Pick<Room, 'game' | 'match'>;
export type SummaryAnswer = Summary | Extract<z.output<typeof summaryAnswerSchema>, string>;
export type SummaryQuestion = z.output<typeof summariesRequestSchema>['rooms'][number];

export interface Summaries {
  /** The server's clock. */
  now: number;
  /** In the order asked. */
  rooms: SummaryAnswer[];
}

/** What a browser needs to list a room that it had forgotten. */
export interface RestoredMembership {
  membership: z.output<typeof membershipSchema>;
  name: string;
  game: GameId;
  tv: boolean;
  matters: boolean;
}

import { z } from 'zod';
import { httpStatus, type ErrorCode, type Problem } from './errors.ts';
import { gameIdSchema } from '../games/index.ts';
import { pluginInfoSchema } from '../games/plugin.ts';
import { reactionIds } from './reactions.ts';
import { memberId, playerId, roomSchema, type Room } from './room.ts';
import { seatNumber } from '../games/seat-number.ts';
import { tournamentSchema, type Wall } from './tournament.ts';

export const problemSchema = z.object({
  code: z.enum(Object.keys(httpStatus) as ErrorCode[]),
  message: z.string(),
  key: z.string().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
}) satisfies z.ZodType<Problem>;

export const answerSchema = z.union([
  z.object({ ok: z.literal(true), seq: z.int() }),
  z.object({ ok: z.literal(false), error: problemSchema }),
]);

const welcome = z.object({
  member: memberId,
  /** Names the web client that this server ships. A page with another should reload. */
  build: z.string(),
  /** The server's clock, which deadlines are measured on. */
  now: z.number(),
  /** Where friends reach this server, with no slash at the end; null if the page's own address will do. */
  publicUrl: z.string().nullable(),
  /** What a client needs to show this server's plug-ins, if it has any. */
  plugins: z.array(pluginInfoSchema).optional(),
});

/** What `member` did that the whole room has to know of. It names people as they were called then. */
const notice = z.discriminatedUnion('type', [
  /** Only in chat that an earlier release stored. */
  z.object({ type: z.literal('pass-made'), for: z.string() }),
  z.object({ type: z.literal('secrets-shown'), of: z.string(), to: z.string() }),
  z.object({ type: z.enum(['player-moved', 'player-returned']), player: z.string() }),
  /** A plug-in's function has failed. `member` is the host. */
  z.object({ type: z.literal('game-fault'), method: z.string() }),
]);

const chat = z.object({
  /** Rises with each message. Those with a `channel` are numbered apart from the rest. */
  n: z.int(),
  member: memberId,
  /** Kept with the message, since its writer may leave. */
  name: z.string(),
  text: z.string(),
  /** Set when only the seats in this channel of the game were sent it. */
  channel: z.string().optional(),
  reaction: z.enum(reactionIds).optional(),
  /** Set when the server wrote `text`. */
  notice: notice.optional(),
});

const standing = z.object({
  player: playerId,
  name: z.string(),
  played: z.int(),
  wins: z.int(),
});

const result = z.object({
  number: z.int(),
  game: gameIdSchema,
  /** Names, by seat. */
  players: z.array(z.string()),
  /** The same players' ids. */
  playerIds: z.array(playerId),
  winners: z.array(seatNumber),
  resigned: z.array(seatNumber).optional(),
  /** The seat that lost on time. */
  outOfTime: seatNumber.optional(),
  /** What a review needs, in games that have one. */
  record: z.string().optional(),
});

/** Standings with the most wins first, and the latest results, oldest first. */
const scoreboard = z.object({
  standings: z.array(standing),
  results: z.array(result),
  /** How many more rows of standings the season has. */
  more: z.int().optional(),
});

/** `available` is false while the server cannot reach its store. */
const status = z.object({ available: z.boolean() });

/** Everything that the server emits to a client that takes whole messages. After `dismissed` it closes the socket. */
export const messageSchemas = {
  welcome,
  room: roomSchema,
  chat,
  scoreboard,
  tournament: tournamentSchema.nullable(),
  status,
  dismissed: problemSchema,
};

export type Answer = z.output<typeof answerSchema>;
export type Welcome = z.output<typeof welcome>;
export type Chat = z.output<typeof chat>;
export type Notice = z.output<typeof notice>;
export type Scoreboard = z.output<typeof scoreboard>;
export type Standing = z.output<typeof standing>;
export type Result = z.output<typeof result>;

export type Messages = {
  [Name in keyof typeof messageSchemas]: Name extends 'room' ? Room : z.output<(typeof messageSchemas)[Name]>;
};

/** All that one member is shown, apart from the chat. Only a TV has the `wall`, and only in a tournament. */
export type MemberView = Room & Pick<Messages, 'scoreboard' | 'tournament'> & { wall?: Wall };

/** In place of the messages that make up a `MemberView`, for a client that has asked for patches. */
export type ViewMessage = ['view', version: number, keyed: object] | ['patch', version: number, patch: object];

export type Message = { [Name in keyof Messages]: [Name, Messages[Name]] }[keyof Messages] | ViewMessage;

import { z } from 'zod';
import { gameIdSchema, ofAnyGame } from '../games/index.ts';
import { saveTextSchema, secretSchema } from './intents.ts';
import { issue } from '../text/refuse.ts';
import { memberId, playerId } from './room.ts';
import { nameSchema } from '../text/names.ts';

const key = secretSchema.optional();

export const createRequestSchema = z.object({ name: nameSchema, game: gameIdSchema, key });

/** `openedBy` is the token of the member on whose device a TV is opened. `claim` says "That's me" of a player. */
export const joinRequestSchema = z
  .object({
    name: nameSchema.optional(),
    tv: z.boolean().optional(),
    openedBy: secretSchema.optional(),
    claim: playerId.optional(),
    key,
  })
  .refine(({ name, tv }) => tv || name !== undefined, { error: issue('name-needed') });

export const deviceRequestSchema = z.object({ pass: secretSchema, key });

export const membershipSchema = z.object({ code: z.string(), member: memberId, token: z.string() });

const absent = z.object({ player: playerId, name: z.string() });

export const previewSchema = z.object({
  code: z.string(),
  game: gameIdSchema,
  roomName: z.string().optional(),
  hostName: z.string(),
  members: z.int(),
  locked: z.boolean(),
  playing: z.boolean(),
  /** The people who are offline, whom a newcomer may be. Not in a locked room. */
  absent: z.array(absent).optional(),
});

export const saveRequestSchema = z.object({ text: saveTextSchema });

const savedPlayer = z.union([z.object({ name: z.string() }), z.object({ bot: ofAnyGame('bot') })]);

/** Enough to set up a room that can load the file. A bare list of moves names no players. */
export const saveSummarySchema = z.object({
  game: gameIdSchema,
  seats: z.int(),
  players: z.array(savedPlayer).nullable(),
  /** The match as a review's address has it, in a game that has reviews. */
  record: z.string().optional(),
});

export type CreateRequest = z.output<typeof createRequestSchema>;
export type JoinRequest = z.output<typeof joinRequestSchema>;
export type DeviceRequest = z.output<typeof deviceRequestSchema>;
export type Membership = z.output<typeof membershipSchema>;
export type Absent = z.output<typeof absent>;
export type Preview = z.output<typeof previewSchema>;
export type SavedPlayer = z.output<typeof savedPlayer>;
export type SaveSummary = z.output<typeof saveSummarySchema>;

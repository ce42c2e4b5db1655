import { z } from 'zod';
import { gameIdSchema, ofAnyGame } from '../games/index.ts';
import { limits } from '../limits.ts';
import { historyIntents } from './history.ts';
import { reactionIds } from './reactions.ts';
import { issue } from '../text/refuse.ts';
import { memberId, playerId, settingsSchema } from './room.ts';
import { seatNumber } from '../games/seat-number.ts';
import { chatTextSchema, nameSchema } from '../text/names.ts';
import { withoutIndentation } from '../text/save-size.ts';
import { tournamentIntents } from './tournament.ts';

/** 128 random bits or more, as hex, base64 or a UUID. */
export const secretSchema = z
  .string()
  .regex(/^[\w+/=-]{22,128}$/, 'A key is 128 random bits or more, as 22 to 128 characters of hex or base64.');

export const saveTextSchema = z
  .string()
  .overwrite(withoutIndentation)
  .max(limits.saveFileBytes, { error: issue('file-too-large', { most: limits.saveFileBytes / 1024 }) });

const id = z.string().min(1).max(limits.intentIdLength);
/** In a repeat: the `seq` that its sender had when they first sent it. */
const sentAfter = z.int().optional();
const decision = z.int();
const bot = ofAnyGame('bot');
const seenSeat = z.object({ player: playerId });
/** The room as its sender saw it: the match's number, or null for the lobby, and the seats. */
const seen = z
  .object({ match: z.int().nullable(), seats: z.array(seenSeat).max(limits.membersPerRoom) })
  .partial()
  .optional();

/** Players who are to be left out of the match. */
const without = z.array(playerId).max(limits.membersPerRoom).optional();

function intent<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ id, sentAfter, type: z.literal(type), ...shape });
}

/** docs/protocol.md says who may send each and what it does. */
export const intentSchema = z.discriminatedUnion(
  'type',
  [
    // In a match. Compiling makes a schema ten times as quick but slows the start, so it is kept for moves.
    z.compile(intent('move', { decision, seat: seatNumber, move: ofAnyGame('move'), replace: z.boolean().optional() })),
    intent('host-move', { decision, move: ofAnyGame('move') }),
    intent('audience-move', { decision, move: ofAnyGame('move') }),
    intent('undo', { decision }),
    intent('redo', { decision }),
    intent('answer', { decision, accept: z.boolean() }),
    intent('withdraw', { decision }),
    intent('hint', { decision }),
    intent('resign', { decision, seat: seatNumber }),
    intent('close-vote', { decision }),

    // From one match to the next
    intent('start', { without }),
    intent('rematch', { fill: z.boolean().optional(), without, seen }),
    intent('load', {
      text: saveTextSchema,
      bots: z.boolean().optional(),
      order: z.array(playerId).max(limits.membersPerRoom).optional(),
    }),
    intent('end-match', { seen }),
    intent('set-game', { game: gameIdSchema, seen }),
    intent('set-options', { options: ofAnyGame('options') }),
    intent('set-phrases', {
      game: gameIdSchema,
      phrases: z.array(z.string()),
      only: z.boolean().optional(),
      add: z.boolean().optional(),
    }),

    // Tournaments
    intent('start-tournament', tournamentIntents['start-tournament']),
    intent('configure-tournament', tournamentIntents['configure-tournament']),
    intent('next-round', tournamentIntents['next-round']),
    intent('watch', tournamentIntents.watch),
    intent('show-table', tournamentIntents['show-table']),
    intent('sit-out', tournamentIntents['sit-out']),
    intent('leave-tournament', tournamentIntents['leave-tournament']),
    intent('join-tournament', tournamentIntents['join-tournament']),
    intent('forfeit', tournamentIntents.forfeit),
    intent('replay', tournamentIntents.replay),
    intent('correct', tournamentIntents.correct),
    intent('end-tournament', tournamentIntents['end-tournament']),
    intent('close-tournament', tournamentIntents['close-tournament']),

    // Seats
    intent('add-bot', { bot }),
    intent('add-seat', { name: nameSchema }),
    intent('take-seat', { member: memberId.optional(), player: playerId.optional() }),
    intent('remove-seat', { seat: seatNumber, seen }),
    intent('arrange-seats', { order: z.array(seatNumber).max(limits.membersPerRoom), seen }),
    intent('shuffle-seats', { seen }),
    intent('give-seat', {
      seat: seatNumber,
      to: z.union([z.object({ member: memberId }), z.object({ player: playerId }), z.object({ bot })]),
      keep: z.boolean().optional(),
      seen,
    }),
    intent('reclaim-seat', { seat: seatNumber }),

    // Players
    intent('add-player', { name: nameSchema }),
    intent('remove-player', { player: playerId }),
    intent('rename', { name: nameSchema, player: playerId.optional() }),
    intent('claim-player', { player: playerId, beside: z.boolean().optional() }),
    intent('answer-claim', { member: memberId, accept: z.boolean(), player: playerId.optional() }),
    intent('reclaim-player', { player: playerId }),

    // History
    intent('show-history', historyIntents['show-history']),
    intent('delete-history', historyIntents['delete-history']),
    intent('delete-room', historyIntents['delete-room']),

    // Members
    intent('chat', { text: chatTextSchema, channel: z.string().max(limits.channelNameLength).optional() }),
    intent('react', { reaction: z.enum(reactionIds) }),
    intent('configure', { settings: settingsSchema.partial().strict() }),
    intent('pass-host', { member: memberId }),
    intent('remove-member', { member: memberId }),
    intent('leave', {}),
    intent('offer-pass', { pass: secretSchema, member: memberId.optional() }),
  ],
  { error: 'An intent is an object with an id and one of the known types.' },
);

export type Intent = z.output<typeof intentSchema>;
export type IntentOf<Type extends Intent['type']> = Extract<Intent, { type: Type }>;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id' | 'sentAfter'> : never;
export type IntentBody = WithoutId<Intent>;

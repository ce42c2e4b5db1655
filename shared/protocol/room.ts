import { z } from 'zod';
import type { GameId } from '../games/catalogue.ts';
import { gameIdSchema, ofAnyGame, type GameEvent, type Move, type Options, type View } from '../games/index.ts';
import { roomNameSchema } from '../text/names.ts';
import { issue } from '../text/refuse.ts';
import { limits } from '../limits.ts';
import { seatNumber } from '../games/seat-number.ts';

export const memberId = z.string().min(1).max(64);
export const playerId = z.string().min(1).max(64);
export const entryId = z.string().min(1).max(64);

const member = z.object({
  id: memberId,
  name: z.string(),
  online: z.boolean(),
  /** A shared screen: it never holds a seat or the host's role. */
  tv: z.literal(true).optional(),
  /** The member on whose device a TV was opened. It leaves when they do. */
  openedBy: memberId.optional(),
  /** They have never been online together with the host. */
  stranger: z.literal(true).optional(),
  /** They joined under the name of this offline player, and with `asked` they say that they are that player. */
  claim: z
    .object({
      player: playerId,
      asked: z.literal(true).optional(),
      /** Of a player who has made way, and so is not listed. */
      name: z.string().optional(),
      /** The player is to share this device, and not replace its own. */
      beside: z.literal(true).optional(),
    })
    .optional(),
});

/** Someone who can sit: a member's own self, who starts with the member's id, a guest on their device, or a bot. */
const player = z.object({
  id: playerId,
  name: z.string(),
  member: memberId.optional(),
  bot: ofAnyGame('bot').optional(),
  /** The member on whose device they were added. While they play there, they are not that member's own self. */
  guestOf: memberId.optional(),
  /** Gone from the room, and listed only until their match is cleared. */
  left: z.literal(true).optional(),
  /** Gave up their seat, so a rematch does not fill a free one with them, unless `winnerStays`. */
  stoodUp: z.literal(true).optional(),
  /** Has chosen not to be seated by a rematch or a change of game. */
  sitsOut: z.literal(true).optional(),
  /** The members whom they have moved from, each of whom can take them back. */
  formerMembers: z.array(memberId).optional(),
});

const seatExtras = {
  player: playerId,
  /** The member who lost this seat while offline, and may take it back. */
  keptFor: memberId.optional(),
  /** Who played it on that member's device, if not the member. */
  keptName: z.string().optional(),
};

const seatSchema = z.union([
  z.object({
    member: memberId,
    /** Set when the player is not the member: a second person on one device, or someone who has left. */
    name: z.string().optional(),
    /** The member has left the room. The seat stays until its match is cleared. */
    left: z.literal(true).optional(),
    ...seatExtras,
  }),
  z.object({ bot: ofAnyGame('bot'), ...seatExtras }),
]);

export const clockSchema = z.object({
  seconds: z
    .int({ error: issue('bad-clock-time', { most: limits.clockSeconds / 3600 }) })
    .min(1)
    .max(limits.clockSeconds),
  increment: z
    .int({ error: issue('bad-increment', { most: limits.clockIncrementSeconds }) })
    .min(0)
    .max(limits.clockIncrementSeconds),
});

export const settingsSchema = z.object({
  /** What the room is called. Null takes the name away. */
  name: roomNameSchema.nullable().optional(),
  locked: z.boolean(),
  chat: z.boolean(),
  /** Allows hints in a match between people. Against a bot they are always allowed. */
  hints: z.boolean(),
  winnerStays: z.boolean(),
  /** Lets every member open all of the history, and not only what they were there for. */
  shareHistory: z.boolean(),
  turnSeconds: z
    .int({ error: issue('bad-turn-timer', { most: 3600 }) })
    .min(1)
    .max(3600)
    .nullable(),
  /** For the matches to come, in a game that takes one. It and the turn timer switch each other off. */
  clock: clockSchema.nullable(),
});

const direction = z.enum(['undo', 'redo']);

/** Things that can happen in any game. */
const matchEvent = z.object({
  type: z.enum(['undo', 'redo', 'declined', 'hint', 'resigned', 'timed-out']),
  seat: seatNumber,
});

const offers = z.array(z.object({ seat: seatNumber, moves: z.array(ofAnyGame('move')) }));

export const matchSchema = z.object({
  /** Counts the room's matches from 1. */
  number: z.int(),
  decision: z.int(),
  waiting: offers,
  /** Moves on offer that nobody waits for. */
  extraMoves: offers.optional(),
  /** For the intent `host-move`. */
  hostMoves: z.array(ofAnyGame('move')).optional(),
  /** For the intent `audience-move`. Only a watcher is sent these, and their own move that stands. */
  audienceMoves: z.array(ofAnyGame('move')).optional(),
  audienceChoice: ofAnyGame('move').optional(),
  /** The chats that this seat may write to, if the game decides. `room` is everyone's. */
  channels: z.array(z.string()).optional(),
  view: ofAnyGame('view'),
  /** `n` rises by one with each event of the room, across matches. */
  events: z.array(
    z.intersection(
      z.object({ n: z.int(), to: z.array(seatNumber).optional() }),
      z.union([matchEvent, ofAnyGame('event')]),
    ),
  ),
  outcome: z.object({ winners: z.array(seatNumber) }).nullable(),
  /** What a review needs, once it is over, in games that have one. */
  record: z.string().optional(),
  /** When the turn timer or the mover's clock runs out, in milliseconds on the server's clock. */
  deadline: z.number().optional(),
  /** Set if this turn has been interrupted: its time stands still until then. */
  runsFrom: z.number().optional(),
  /** In a timed match: the clock that it began with, and each seat's milliseconds as the turn began. */
  clock: clockSchema.optional(),
  clocks: z.array(z.number()).optional(),
  /** The seat that lost on time. */
  outOfTime: seatNumber.optional(),
  /** A takeback that `seat` has asked for and the other player has to answer. */
  request: z.object({ type: direction, seat: seatNumber }).optional(),
  /** The seats that could ask for each now. Absent when there are none. */
  undo: z.array(seatNumber).optional(),
  redo: z.array(seatNumber).optional(),
  /** Hints taken, by seat. */
  hints: z.array(z.int()).optional(),
  resigned: z.array(seatNumber).optional(),
  /** It is running, and seats know things that others must not. */
  secret: z.literal(true).optional(),
  /** `waiting` has only your own seat, and a device should not give away by a sound whether it is there. */
  waitingHidden: z.literal(true).optional(),
  /** A vote has a ballot, so the host may close it. */
  closable: z.literal(true).optional(),
  /** Its entry in the history, once it is over. */
  entry: entryId.optional(),
  /** It ended before you came, so you would be refused its attachments. */
  attachmentsPrivate: z.literal(true).optional(),
});

const historyStatus = z.object({
  /** Rises whenever an entry is added, changed or removed. */
  revision: z.int(),
  /** What has finished last was not kept, since the room's or the server's history is full. */
  full: z.enum(['room', 'server']).optional(),
  /** What the host shows on these TVs. `slide` is for the screens to agree on a part of it. */
  shown: z
    .object({
      entry: entryId.optional(),
      album: z.literal(true).optional(),
      slide: z.int().optional(),
      tvs: z.array(memberId),
    })
    .optional(),
});

export const roomSchema = z.object({
  code: z.string(),
  seq: z.int(),
  game: gameIdSchema,
  options: ofAnyGame('options'),
  /** By game, the host's own list. Only the game is given the phrases. */
  phrases: z.record(z.string(), z.object({ count: z.int(), only: z.boolean() })).optional(),
  settings: settingsSchema,
  host: memberId,
  /** Set while `host` only stands in for this member, who is offline. */
  owner: memberId.optional(),
  /** Two people have finished a match here, so it is kept for 400 days after its last use. */
  lasting: z.literal(true).optional(),
  members: z.array(member),
  players: z.array(player),
  /** The people without a seat, next in first. */
  queue: z.array(playerId),
  seats: z.array(seatSchema),
  match: matchSchema.nullable(),
  history: historyStatus,
});

export type Member = z.output<typeof member>;
export type Player = z.output<typeof player>;
export type Seat = z.output<typeof seatSchema>;
export type Settings = z.output<typeof settingsSchema>;
export type HistoryStatus = z.output<typeof historyStatus>;
export type Direction = z.output<typeof direction>;
export type MatchEvent = z.output<typeof matchEvent>;
export type NumberedEvent<G extends GameId = GameId> = { n: number } & (MatchEvent | GameEvent<G>);

export interface Waiting<G extends GameId = GameId> {
  seat: number;
  moves: Move<G>[];
}

/** With a game's id as its argument, narrowed to that game. */
export interface Match<G extends GameId = GameId> extends Omit<
  z.output<typeof matchSchema>,
  'waiting' | 'extraMoves' | 'hostMoves' | 'audienceMoves' | 'audienceChoice' | 'view' | 'events'
> {
  waiting: Waiting<G>[];
  extraMoves?: Waiting<G>[];
  hostMoves?: Move<G>[];
  audienceMoves?: Move<G>[];
  audienceChoice?: Move<G>;
  view: View<G>;
  events: NumberedEvent<G>[];
}

export interface Room<G extends GameId = GameId> extends Omit<
  z.output<typeof roomSchema>,
  'game' | 'options' | 'match'
> {
  game: G;
  options: Options<G>;
  match: Match<G> | null;
}

export type Outcome = NonNullable<Match['outcome']>;

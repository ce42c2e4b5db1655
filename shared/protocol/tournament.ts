import { z } from 'zod';
import { gameIdSchema, ofAnyGame } from '../games/index.ts';
import { issue } from '../text/refuse.ts';
import { limits } from '../limits.ts';
import { seatNumber } from '../games/seat-number.ts';
import { playerId, type Match } from './room.ts';
import { formats } from './tournament-formats.ts';

const format = z.enum(formats, { error: `The format must be one of ${formats.join(', ')}.` });

const standing = z.object({
  player: playerId,
  name: z.string(),
  points: z.number(),
  /** From 1, or from 2 in a knockout that is over with no champion. Players whom nothing separates share one. */
  place: z.int(),
  /** Buchholz in a Swiss, Sonneborn-Berger in a round robin. */
  tieBreak: z.number().optional(),
  /** Why the player has no game in this round, or will have no more. A late-comer is `joining` until the next. */
  status: z.enum(['resting', 'sitting-out', 'joining', 'out', 'left']).optional(),
  /** Has asked to miss the next round. */
  sitsOutNext: z.literal(true).optional(),
});

export const pairingSchema = z.object({
  round: z.int(),
  /** From 0, and used again in each round. A game that needed no table, such as a bye, has none. */
  table: z.int().optional(),
  /** In a knockout, the place in the round from 0: the winners of slots 2n and 2n + 1 meet in slot n of the next. */
  slot: z.int().optional(),
  /** By seat. */
  players: z.array(playerId),
  /** Null until the game ends. */
  winners: z.array(playerId).nullable(),
  points: z.array(z.number()).optional(),
  /** What decided the game, if not the play. It is `unfinished` if the tournament was ended first. */
  ending: z.enum(['forfeit', 'corrected', 'dice', 'time', 'unfinished']).optional(),
  resigned: z.array(seatNumber).optional(),
  /** Once it has begun: the number of its match, and the time on the server's clock. */
  match: z.int().optional(),
  startedAt: z.number().optional(),
  /** What a review needs, in games that have one. */
  record: z.string().optional(),
  /** Its entry in the history. */
  entry: z.string().optional(),
  /** The game has not begun, since these players' devices are in use at another table. */
  waitsFor: z.array(playerId).optional(),
});

const seconds = (key: 'bad-pause' | 'bad-forfeit-time') =>
  z
    .int({ error: issue(key, { most: limits.tournamentWaitSeconds }) })
    .min(1)
    .max(limits.tournamentWaitSeconds);

const tournamentSettingsSchema = z.object({
  /** Rounds start by themselves after `pauseSeconds`, and a player offline for `forfeitSeconds` of a game forfeits it. */
  auto: z.boolean(),
  pauseSeconds: seconds('bad-pause'),
  forfeitSeconds: seconds('bad-forfeit-time'),
  takebacks: z.boolean(),
});

export const tournamentSchema = z.object({
  /** Higher for each tournament of the room. */
  number: z.int(),
  format,
  game: gameIdSchema,
  round: z.int(),
  rounds: z.int(),
  over: z.boolean(),
  ...tournamentSettingsSchema.shape,
  /** When the next round starts by itself, in milliseconds on the server's clock. */
  nextRoundAt: z.number().optional(),
  /** The table that the host has put on the TVs. */
  shownTable: z.int().optional(),
  /** Best first. */
  standings: z.array(standing),
  /** Only ever added to, so intents name a game by its index here. */
  games: z.array(pairingSchema),
  /** Its entry in the history, once it is over. */
  entry: z.string().optional(),
});

const game = z.int().min(0);
const players = z.array(playerId).max(limits.tournamentPlayers, {
  error: `A tournament takes at most ${limits.tournamentPlayers} players.`,
});

/** The fields of each intent, by its type. */
export const tournamentIntents = {
  'start-tournament': {
    format,
    rounds: z.int({ error: 'The rounds are a whole number from 1.' }).min(1).optional(),
    bots: z.array(ofAnyGame('bot')).max(limits.tournamentPlayers).optional(),
    players: players.optional(),
    ...tournamentSettingsSchema.partial().shape,
  },
  'configure-tournament': { settings: tournamentSettingsSchema.partial().strict() },
  /** `after` is the round that the sender saw end, so that two taps start one round. */
  'next-round': { after: z.int().optional() },
  watch: { table: z.int().min(0) },
  /** Puts one table on the TVs. With null they choose for themselves again. */
  'show-table': { table: z.int().min(0).nullable() },
  /** For the next round. `out: false` takes it back. The player is the sender's own by default. */
  'sit-out': { player: playerId.optional(), out: z.boolean().optional() },
  /** Leaves the tournament but not the room. */
  'leave-tournament': { player: playerId.optional() },
  /** Joins a Swiss, or comes back to it, at the next round. */
  'join-tournament': { player: playerId.optional() },
  /** `players` lose. */
  forfeit: { game, players: players.min(1) },
  replay: { game },
  /** No winners is a draw, or a loss for all in a game that is played together. */
  correct: { game, winners: players },
  /** Stops with the standings so far. */
  'end-tournament': {},
  /** Puts a finished tournament away, and returns to the lobby. */
  'close-tournament': {},
};

export type Tournament = z.output<typeof tournamentSchema>;
export type TournamentSettings = z.output<typeof tournamentSettingsSchema>;
export type TournamentStanding = z.output<typeof standing>;
export type Pairing = z.output<typeof pairingSchema>;

/** One table of the round, as a watcher sees it. */
export interface Board extends Pick<Match, 'view' | 'clocks' | 'deadline' | 'runsFrom'> {
  /** The index in the tournament's `games`. */
  game: number;
  toMove: number[];
}

/** For TVs: the boards by table number. A table that has no match is left out. */
export type Wall = Record<string, Board>;

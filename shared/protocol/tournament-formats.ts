import type { Manifest } from '../games/catalogue.ts';
import { limits } from '../limits.ts';

export const formats = ['round-robin', 'swiss', 'knockout', 'split'] as const;
export type Format = (typeof formats)[number];

/** What a tournament needs to know of its game. */
export type GameShape = Pick<Manifest, 'seats' | 'cooperative'>;

export const mostSwissRounds = (players: number) => Math.ceil(players / 2);

/** For a Swiss, the number that is played unless the host chooses another. */
export function roundsOf(format: Format, players: number): number {
  if (format === 'split') return 1;
  if (format === 'round-robin') return players % 2 === 0 ? players - 1 : players;
  return Math.ceil(Math.log2(players));
}

/** How many games a player can expect, byes and replayed draws aside. */
export function gamesEach(format: Format, players: number, rounds = roundsOf(format, players)) {
  if (format === 'round-robin') return { least: players - 1, most: players - 1 };
  if (format === 'swiss') return { least: rounds - (players % 2), most: rounds };
  return { least: 1, most: rounds };
}

/** The seats at each table of a split. They add up to fewer than `players` where the game allows no other way. */
export function tableSizes(players: number, { seats: { min, max } }: GameShape): number[] {
  const tables = Math.min(Math.ceil(players / max), Math.floor(players / min));
  const seated = Math.min(players, tables * max);
  return Array.from({ length: tables }, (_, table) => Math.ceil((seated - table) / tables));
}

export const isForTwo = ({ seats, cooperative }: GameShape) => !cooperative && seats.min <= 2 && seats.max >= 2;

export type Obstacle = 'too-few' | 'too-many' | 'not-for-two' | 'round-robin-too-large' | 'too-many-rounds';

/** Why such a tournament cannot be run, if it cannot. */
export function obstacleTo(format: Format, players: number, game: GameShape, rounds?: number): Obstacle | undefined {
  if (format !== 'split' && !isForTwo(game)) return 'not-for-two';
  if (players < Math.max(2, game.seats.min)) return 'too-few';
  if (players > limits.tournamentPlayers) return 'too-many';
  if (format === 'round-robin' && players > limits.roundRobinPlayers) return 'round-robin-too-large';
  if (format === 'swiss' && rounds !== undefined && rounds > mostSwissRounds(players)) return 'too-many-rounds';
  return undefined;
}

/** Up to this many can all meet in five rounds. */
const SMALL_PARTY = 6;

/** A format in which nobody is out early and the evening stays short. */
export function suggestedFormat(players: number, game: GameShape): Format {
  if (!isForTwo(game) || game.seats.max > 2) return 'split';
  return players <= SMALL_PARTY ? 'round-robin' : 'swiss';
}

/** 2.5 as "2½". Tie-breaks come in quarters. */
export function pointsText(points: number): string {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4] ?? '';
  return `${points < 1 && fraction ? '' : Math.floor(points)}${fraction}`;
}

import type { Format } from '../../shared/protocol/tournament-formats.ts';
import type { Pairing } from '../../shared/protocol/tournament.ts';

export interface Entrant {
  player: string;
  /** Kept here, since the player may leave. */
  name: string;
  /** The first round that a late-comer plays. */
  from?: number;
  left?: true;
  /** The rounds that the player has asked to miss. */
  sitsOut?: number[];
}

/** Plain JSON, never changed in place. */
export interface TournamentState {
  format: Format;
  round: number;
  rounds: number;
  /** In the order of the draw, or of the seeds. */
  entrants: Entrant[];
  games: Pairing[];
  /** In a seeded knockout, 0 or 1. It settles who starts where neither player is due to. */
  toss?: number;
  /** The host stopped it early. */
  ended?: true;
}

/** A game as a format pairs it. One player alone has a bye. */
export type DraftPairing = Pick<Pairing, 'players' | 'slot'>;

export const isOpen = (game: Pairing) => game.winners === null;
export const isBye = (game: Pairing) => game.players.length === 1 && game.table === undefined;
export const isUnplayed = (game: Pairing) => isBye(game) || game.ending === 'forfeit';
export const isDraw = (game: Pairing) => game.points?.every((points) => points === 0.5) ?? false;
export const pointsIn = (game: Pairing, player: string) => game.points?.[game.players.indexOf(player)] ?? 0;

export const withGame = (tournament: TournamentState, index: number, change: Partial<Pairing>): TournamentState => ({
  ...tournament,
  games: tournament.games.map((game, at) => (at === index ? { ...game, ...change } : game)),
});

export const entrantOf = ({ entrants }: TournamentState, player: string) =>
  entrants.find((entrant) => entrant.player === player);

export const sitsOut = (entrant: Entrant | undefined, round: number) => entrant?.sitsOut?.includes(round) ?? false;
export const isRoundOver = ({ games }: TournamentState) => !games.some(isOpen);

import type { Reason } from '../../shared/protocol/errors.ts';
import { because, refuse } from '../../shared/text/refuse.ts';
import { limits } from '../../shared/limits.ts';
import {
  mostSwissRounds,
  obstacleTo,
  roundsOf,
  tableSizes,
  type Format,
  type GameShape,
  type Obstacle,
} from '../../shared/protocol/tournament-formats.ts';
import type { Pairing } from '../../shared/protocol/tournament.ts';
import type { Dice } from '../engine/definition.ts';
import { shuffled } from '../engine/shuffled.ts';
import { pairKnockout, progressOf } from './knockout.ts';
import { forfeitBy } from './results.ts';
import { pairRoundRobin } from './round-robin.ts';
import { entrantOf, isRoundOver, sitsOut, type DraftPairing, type Entrant, type TournamentState } from './state.ts';
import { pairBySeed, pairSwiss } from './swiss.ts';

export interface Plan {
  format: Format;
  rounds?: number;
  /** Ratings seed a knockout, and the first round of a Swiss. */
  entrants: (Pick<Entrant, 'player' | 'name'> & { rating?: number })[];
  game: GameShape;
}

function explain(obstacle: Obstacle, { entrants: { length }, game }: Plan): Reason {
  switch (obstacle) {
    case 'not-for-two':
      return because('not-for-two');
    case 'too-few':
      return because('too-few-entrants', { least: Math.max(2, game.seats.min) });
    case 'too-many':
      return because('too-many-entrants', { most: limits.tournamentPlayers, count: length });
    case 'round-robin-too-large':
      return because('round-robin-too-large', { most: limits.roundRobinPlayers, count: length });
    case 'too-many-rounds':
      return because('too-many-rounds', { count: length, most: mostSwissRounds(length) });
  }
}

/** Gives a table to each game that is to be played, and settles the others at once. */
function withRound(tournament: TournamentState, drafts: DraftPairing[], smallestTable = 2): TournamentState {
  const { round } = tournament;
  let tables = 0;
  const games = drafts.flatMap((draft): Pairing | [] => {
    const { players } = draft;
    if (players.every((player) => entrantOf(tournament, player)?.left)) return [];
    if (players.length < smallestTable) return { round, ...draft, winners: players, points: [1] };
    const absent = players.filter((player) => {
      const entrant = entrantOf(tournament, player);
      return entrant?.left ?? sitsOut(entrant, round);
    });
    if (absent.length > 0) return { round, ...draft, ...forfeitBy(absent, players) };
    return { round, table: tables++, ...draft, winners: null };
  });
  return { ...tournament, games: [...tournament.games, ...games] };
}

function splitUp({ entrants }: TournamentState, game: GameShape): DraftPairing[] {
  const unseated = entrants.map(({ player }) => player);
  const tables = tableSizes(unseated.length, game).map((size) => unseated.splice(0, size));
  return [...tables, ...unseated.map((player) => [player])].map((players) => ({ players }));
}

const pairers = { 'round-robin': pairRoundRobin, swiss: pairSwiss, knockout: pairKnockout };

/** The highest rating first, and the unrated last. The sort is stable, so equals stay as they were drawn. */
const bySeed = (drawn: Plan['entrants']) => [
  ...drawn.filter(({ rating }) => rating !== undefined).sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0)),
  ...drawn.filter(({ rating }) => rating === undefined),
];

/** Makes the draw and pairs the first round. */
export function begin(plan: Plan, dice: Dice): TournamentState {
  const { format, entrants, game } = plan;
  const obstacle = obstacleTo(format, entrants.length, game, plan.rounds);
  if (obstacle) refuse('illegal', explain(obstacle, plan));
  const rounds = (format === 'swiss' ? plan.rounds : undefined) ?? roundsOf(format, entrants.length);
  const drawn = shuffled(entrants, dice);
  const isSeeded = (format === 'swiss' || format === 'knockout') && drawn.some(({ rating }) => rating !== undefined);
  const field = (isSeeded ? bySeed(drawn) : drawn).map(({ player, name }) => ({ player, name }));
  const toss = format === 'knockout' && isSeeded && { toss: dice(2) };
  const tournament = { format, round: 1, rounds, entrants: field, games: [], ...toss };
  if (format === 'swiss' && isSeeded) return withRound(tournament, pairBySeed(tournament, dice));
  if (format === 'split') return withRound(tournament, splitUp(tournament, game), game.seats.min);
  return withRound(tournament, pairers[format](tournament));
}

export function isOver(tournament: TournamentState): boolean {
  const { ended, format, round, rounds, entrants } = tournament;
  if (ended) return true;
  if (!isRoundOver(tournament)) return false;
  const isIn = ({ player, left }: Entrant) => (format === 'knockout' ? progressOf(tournament, player).alive : !left);
  return round >= rounds || entrants.filter(isIn).length < 2;
}

export function requireUnderWay(tournament: TournamentState): void {
  if (isOver(tournament)) refuse('illegal', 'tournament-over');
}

export function nextRound(before: TournamentState): TournamentState {
  requireUnderWay(before);
  if (before.format === 'split' || !isRoundOver(before)) refuse('illegal', 'tables-playing');
  const tournament = { ...before, round: before.round + 1 };
  return withRound(tournament, pairers[before.format](tournament));
}

/** Games that are still open count for nothing. */
export function endEarly(tournament: TournamentState): TournamentState {
  requireUnderWay(tournament);
  const games = tournament.games.map((game): Pairing => {
    return game.winners
      ? game
      : { ...game, waitsFor: undefined, winners: [], points: game.players.map(() => 0), ending: 'unfinished' };
  });
  return { ...tournament, games, ended: true };
}

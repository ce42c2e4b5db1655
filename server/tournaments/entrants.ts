import type { Reason } from '../../shared/protocol/errors.ts';
import { because, refuse } from '../../shared/text/refuse.ts';
import { limits } from '../../shared/limits.ts';
import type { TournamentStanding } from '../../shared/protocol/tournament.ts';
import type { Dice } from '../engine/definition.ts';
import { progressOf } from './knockout.ts';
import { rank } from './ranking.ts';
import { finish, forfeitBy } from './results.ts';
import { isOver, requireUnderWay } from './rounds.ts';
import { entrantOf, isOpen, sitsOut, type Entrant, type TournamentState } from './state.ts';

function withEntrant(tournament: TournamentState, entrant: Entrant): TournamentState {
  const at = tournament.entrants.findIndex(({ player }) => player === entrant.player);
  return {
    ...tournament,
    entrants: at < 0 ? [...tournament.entrants, entrant] : tournament.entrants.with(at, entrant),
  };
}

function requireEntrant(tournament: TournamentState, player: string): Entrant {
  requireUnderWay(tournament);
  const entrant = entrantOf(tournament, player);
  return entrant && !entrant.left ? entrant : refuse('illegal', 'not-an-entrant');
}

/** Why nobody can join now, if nobody can. */
export function whyClosed(tournament: TournamentState): Reason | undefined {
  const { format, round, rounds, entrants } = tournament;
  if (format !== 'swiss') return because('only-swiss-joinable');
  if (round >= rounds || isOver(tournament)) return because('no-round-to-join');
  const isFull = entrants.filter(({ left }) => !left).length >= limits.tournamentPlayers;
  return isFull || entrants.length >= limits.tournamentStandings ? because('tournament-full') : undefined;
}

/** From the next round. One who comes back keeps their points. */
export function enter(tournament: TournamentState, player: string, name: string): TournamentState {
  const known = entrantOf(tournament, player);
  if (known && !known.left) return tournament;
  const closed = whyClosed(tournament);
  if (closed) refuse('illegal', closed);
  return withEntrant(tournament, { player, name, from: tournament.round + 1 });
}

/** Takes out a late-comer who has had no game yet, so that the standings do not list them. */
export function forgetUnpaired(tournament: TournamentState, player: string): TournamentState {
  const entrant = entrantOf(tournament, player);
  if (entrant?.from === undefined || tournament.games.some(({ players }) => players.includes(player)))
    return tournament;
  return { ...tournament, entrants: tournament.entrants.filter((each) => each !== entrant) };
}

/** Forfeits an open game of two. At a table of a split the others play on, so that game stays open. */
export function withdraw(before: TournamentState, player: string, dice: Dice): TournamentState {
  const tournament = withEntrant(before, { ...requireEntrant(before, player), left: true });
  const index = tournament.games.findIndex((game) => isOpen(game) && game.players.includes(player));
  const game = tournament.games[index];
  if (!game || tournament.format === 'split') return tournament;
  return finish(tournament, index, forfeitBy([player], game.players), dice);
}

/** For the next round. It scores nothing, and in a round robin the opponent wins by forfeit. */
export function sitOut(tournament: TournamentState, player: string, out: boolean): TournamentState {
  const entrant = requireEntrant(tournament, player);
  const next = tournament.round + 1;
  if (tournament.format === 'knockout') refuse('illegal', 'no-rest-in-knockout');
  if (next > tournament.rounds) refuse('illegal', 'last-round');
  const others = entrant.sitsOut?.filter((round) => round !== next) ?? [];
  return withEntrant(tournament, { ...entrant, sitsOut: out ? [...others, next] : others });
}

function statusOf(tournament: TournamentState, entrant: Entrant): TournamentStanding['status'] {
  const { format, round, games } = tournament;
  if (entrant.left) return 'left';
  if (format === 'knockout' && !progressOf(tournament, entrant.player).alive) return 'out';
  if (isOver(tournament)) return undefined;
  if ((entrant.from ?? 1) > round) return 'joining';
  if (sitsOut(entrant, round)) return 'sitting-out';
  const plays = games.some(
    (game) => game.round === round && game.table !== undefined && game.players.includes(entrant.player),
  );
  return plays ? undefined : 'resting';
}

export function standingsOf(tournament: TournamentState): TournamentStanding[] {
  return rank(tournament).map((row) => {
    const entrant = entrantOf(tournament, row.player);
    const sitsOutNext = sitsOut(entrant, tournament.round + 1) || undefined;
    return { ...row, status: entrant && statusOf(tournament, entrant), sitsOutNext };
  });
}

import { refuse } from '../../shared/text/refuse.ts';
import { isForTwo, type GameShape } from '../../shared/protocol/tournament-formats.ts';
import type { Pairing } from '../../shared/protocol/tournament.ts';
import type { Dice } from '../engine/definition.ts';
import { entrantOf, isBye, isDraw, type TournamentState } from './state.ts';

export type Verdict = Pick<Pairing, 'ending' | 'record' | 'resigned'> & { winners: string[]; points: number[] };

const winFor = (winners: string[], players: string[]): Verdict => ({
  winners,
  points: players.map((player) => Number(winners.includes(player))),
});

export function forfeitBy(losers: string[], players: string[]): Verdict {
  const others = players.filter((player) => !losers.includes(player));
  return { ...winFor(others, players), ending: 'forfeit' };
}

/** Between opponents, no winner is a draw for those who played on, and so is a win that two share. */
export function verdictOf(players: string[], winners: string[], game: GameShape, resigned: string[] = []): Verdict {
  const isShared = isForTwo(game) && players.length === 2 && winners.length === 2;
  const isDrawn = !game.cooperative && players.length > 1 && winners.length === 0;
  if (!isShared && !isDrawn) return winFor(winners, players);
  return { winners: [], points: players.map((player) => (resigned.includes(player) ? 0 : 0.5)) };
}

export function requirePairing({ games }: TournamentState, index: number): Pairing {
  return games[index] ?? refuse('illegal', 'no-such-pairing');
}

export function requirePlayers(game: Pairing, players: string[]): void {
  if (!players.every((player) => game.players.includes(player))) refuse('illegal', 'not-in-that-game');
}

const blank = ({ round, table, slot, players }: Pairing): Pairing => ({ round, table, slot, players, winners: null });

const DRAWS_BEFORE_DICE = 2;

export function finish(tournament: TournamentState, index: number, verdict: Verdict, dice: Dice): TournamentState {
  const before = requirePairing(tournament, index);
  const game = { ...blank(before), match: before.match, entry: before.entry, ...verdict };
  const games = tournament.games.with(index, game);
  if (tournament.format !== 'knockout' || !isDraw(game)) return { ...tournament, games };

  const { round, slot, players } = game;
  const draws = games.filter((other) => other.round === round && other.slot === slot).length;
  if (draws <= DRAWS_BEFORE_DICE) {
    return { ...tournament, games: [...games, blank({ ...game, players: players.toReversed() })] };
  }
  const lucky = dice(2);
  const byDice = winFor(players.slice(lucky, lucky + 1), players);
  return { ...tournament, games: games.with(index, { ...game, ...byDice, ending: 'dice' }) };
}

/** In a knockout, later games are built on a result. */
function requireChangeable(tournament: TournamentState, index: number): Pairing {
  const game = requirePairing(tournament, index);
  if (isBye(game)) refuse('illegal', 'bye-stands');
  if (tournament.format !== 'knockout') return game;
  const isLatest = tournament.games.findLast(({ round, slot }) => round === game.round && slot === game.slot) === game;
  if (game.round < tournament.round || !isLatest) refuse('illegal', 'knockout-moved-on');
  return game;
}

const hasLeaver = (tournament: TournamentState, { players }: Pairing) =>
  players.some((player) => entrantOf(tournament, player)?.left);

/** The pairings that were made since stay as they are. */
export function correct(tournament: TournamentState, index: number, verdict: Verdict, dice: Dice): TournamentState {
  const game = requireChangeable(tournament, index);
  requirePlayers(game, verdict.winners);
  if (tournament.format === 'knockout' && isDraw({ ...game, ...verdict })) {
    if (tournament.ended) refuse('illegal', 'draw-after-end');
    if (hasLeaver(tournament, game)) refuse('illegal', 'draw-after-leaving');
  }
  return finish(tournament, index, { ...verdict, record: game.record, ending: 'corrected' }, dice);
}

export function replay(tournament: TournamentState, index: number): TournamentState {
  const game = requireChangeable(tournament, index);
  if (tournament.ended) refuse('illegal', 'tournament-ended');
  if (game.round < tournament.round) refuse('illegal', 'round-finished');
  if (game.table === undefined || hasLeaver(tournament, game)) {
    refuse('illegal', 'player-unavailable');
  }
  return { ...tournament, games: tournament.games.with(index, blank(game)) };
}

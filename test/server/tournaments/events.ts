import { seededDice } from '../../../server/chance.ts';
import type { Dice } from '../../../server/engine/definition.ts';
import { finish, verdictOf } from '../../../server/tournaments/results.ts';
import { begin, isOver, nextRound } from '../../../server/tournaments/rounds.ts';
import { isOpen, type TournamentState } from '../../../server/tournaments/state.ts';
import type { Format, GameShape } from '../../../shared/protocol/tournament-formats.ts';

export const duel: GameShape = { seats: { min: 2, max: 2 } };
export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const entrants = (count: number) => range(1, count).map((n) => ({ player: `p${n}`, name: `Player ${n}` }));

export const start = (format: Format, count: number, rounds?: number, dice = seededDice(count)) =>
  begin({ format, rounds, entrants: entrants(count), game: duel }, dice);

export const latestRound = ({ games, round }: TournamentState) => games.filter((game) => game.round === round);

/** Seat 2 stands for a draw. */
export function decide(tournament: TournamentState, index: number, seat: number, dice = seededDice(index)) {
  const { players } = tournament.games[index]!;
  return finish(tournament, index, verdictOf(players, players.slice(seat, seat + 1), duel), dice);
}

export function playRound(tournament: TournamentState, dice: Dice): TournamentState {
  const index = tournament.games.findIndex(isOpen);
  return index < 0 ? tournament : playRound(decide(tournament, index, dice(3), dice), dice);
}

export function playOut(tournament: TournamentState, dice: Dice): TournamentState {
  const played = playRound(tournament, dice);
  return isOver(played) ? played : playOut(nextRound(played), dice);
}

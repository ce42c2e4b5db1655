import type { Analysis } from '../../../shared/games/index.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Assets } from '../../engine/game.ts';
import { boardOf, COLUMNS, findImpossibleMove, ROWS } from './board.ts';
import { dangersAfter } from './dangers.ts';
import { LAST_SCORED_PLY } from './solver/book.ts';
import { outcomeOf } from './state.ts';
import { scoreColumns } from './strategy/index.ts';

type Verdict = Analysis<'connect-four'>['columns'][number];

const CELLS = COLUMNS * ROWS;
const FIRST_EASY_PLY = 18;

/** The book answers the opening, and later on little is left to search. */
export const takesLong = (moves: string) => moves.length >= LAST_SCORED_PLY && moves.length < FIRST_EASY_PLY;

/** A win's score is 22 less the pieces that the winner will have placed. */
function verdictOf(score: number | null, plies: number): Verdict {
  if (score === null) return null;
  const placedByMover = Math.floor(plies / 2);
  const winnersPieces = CELLS / 2 + 1 - Math.abs(score);
  if (score > 0) return { score, result: 'win', inMoves: winnersPieces - placedByMover };
  if (score < 0) return { score, result: 'loss', inMoves: winnersPieces - (plies - placedByMover) };
  return { score: 0, result: 'draw', inMoves: CELLS / 2 - placedByMover };
}

export function analyse(moves: string, assets: Assets): Analysis<'connect-four'> {
  const impossible = findImpossibleMove(moves);
  if (impossible) refuse('invalid', impossible.reason);
  const view = { moves, line: boardOf(moves).line };
  if (outcomeOf({ moves, undone: '' })) return { view, columns: Array<null>(COLUMNS).fill(null) };
  const columns = scoreColumns(moves, assets).map((score) => verdictOf(score, moves.length));
  const dangers = dangersAfter(moves);
  return { view, columns, ...(dangers.length > 0 && { dangers }) };
}

import { assets } from '../../server/assets.ts';
import { analyse } from '../../server/games/connect-four/analysis.ts';
import { difficulties, makePuzzleLine, type Puzzle } from '../../shared/games/connect-four/puzzles.ts';

/** The greatest depth of each difficulty. */
const DEEPEST = { win: [2, 4, 6, 9], hold: [2, 4, 7, 11] };
/** With fewer, a guess would do. */
const FEWEST_COLUMNS = 5;
const MOST_ANSWERS = 2;

/** The open columns, the best first. */
function ranked(moves: string) {
  return analyse(moves, assets)
    .columns.flatMap((verdict, at) => (verdict ? [{ ...verdict, column: at + 1 }] : []))
    .sort((a, b) => b.score - a.score);
}

/** The puzzle that a position makes, if it makes a good one. */
export function grade(moves: string): Puzzle | undefined {
  const columns = ranked(moves);
  const [best, second] = columns;
  if (!best || !second || columns.length < FEWEST_COLUMNS) return undefined;
  const isPlainBlock = second.result === 'loss' && second.inMoves === 1;
  const answers = columns.filter(({ score }) => score === best.score).length;
  if (isPlainBlock || answers > MOST_ANSWERS || best.result === 'loss') return undefined;
  // Where the danger is far nearer than the win, the task is to see the danger.
  const isOnlyMove = second.result === 'loss' && (best.result === 'draw' || best.inMoves > 2 * second.inMoves);
  if (best.result === 'draw' && !isOnlyMove) return undefined;

  const goal = isOnlyMove ? 'hold' : 'win';
  const depth = goal === 'win' ? best.inMoves : second.inMoves;
  const difficulty = difficulties[DEEPEST[goal].findIndex((deepest) => depth <= deepest)];
  return difficulty && depth > 1 ? { moves, difficulty, goal, depth } : undefined;
}

/** Why a puzzle is not what it says, if it is not. A win is also played out against the longest defence. */
export function findFault(puzzle: Puzzle): string | undefined {
  const graded = grade(puzzle.moves);
  if (!graded) return 'The position makes no puzzle.';
  if (makePuzzleLine(graded) !== makePuzzleLine(puzzle)) return `The solver makes it ${makePuzzleLine(graded)}.`;
  if (puzzle.goal === 'hold') return undefined;
  let { moves } = puzzle;
  for (let [best] = ranked(moves); best; [best] = ranked(moves)) moves += best.column;
  const isWon = analyse(moves, assets).view.line.length > 0;
  return isWon && moves.length === puzzle.moves.length + 2 * puzzle.depth - 1 ? undefined : `Best play is ${moves}.`;
}

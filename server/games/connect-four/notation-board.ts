import { refuse } from '../../../shared/text/refuse.ts';
import { boardOf, COLUMNS, ROWS } from './board.ts';

const CELLS = COLUMNS * ROWS;
/** The list in a whole observation, as Python or JSON prints it, and the character at which numbers end. */
const OBSERVED = /\bboard["']?\s*[:=]\s*(?:(?:np\.)?array\()?\[([\d\s,.[\]"']*)(.?)/i;
const NO_VALUE = /\b(null|none|nan)\b/gi;

/** Each column's seats from the bottom. */
function stacksOf(cells: number[]): number[][] {
  return Array.from({ length: COLUMNS }, (_, across) => {
    const marks = cells.filter((_mark, at) => at % COLUMNS === across).reverse();
    const pieces = marks.filter((mark) => mark > 0);
    if (marks.slice(0, pieces.length).includes(0)) {
      refuse('invalid', 'board-floating', { column: across + 1 });
    }
    return pieces.map((mark) => mark - 1);
  });
}

/** Takes pieces off in turn until none is left. `stuck` marks the heights from which that cannot be done. */
function unstack(stacks: number[][], plies: number, heights: number, stuck: Uint8Array): string | undefined {
  if (plies === 0) return '';
  if (stuck[heights]) return undefined;
  for (let across = 0; across < COLUMNS; across++) {
    const moves = unstackFrom(across, stacks, plies, heights, stuck);
    if (moves !== undefined) return moves;
  }
  stuck[heights] = 1;
  return undefined;
}

/** The heights of all columns are one number, with a digit for each. */
const HEIGHT_UNITS = Array.from({ length: COLUMNS + 1 }, (_, across) => (ROWS + 1) ** across);

function unstackFrom(across: number, stacks: number[][], plies: number, heights: number, stuck: Uint8Array) {
  const unit = HEIGHT_UNITS[across] ?? 1;
  const height = Math.floor(heights / unit) % (ROWS + 1);
  if (height === 0 || stacks[across]?.[height - 1] !== (plies - 1) % 2) return undefined;
  const before = unstack(stacks, plies - 1, heights - unit, stuck);
  return before === undefined ? undefined : `${before}${across + 1}`;
}

const isUnwon = (moves: string) => [...moves].every((_, ply) => boardOf(moves.slice(0, ply + 1)).line.length === 0);

function movesTo(cells: number[]): string {
  const stacks = stacksOf(cells);
  const [first = 0, second = 0] = [1, 2].map((mark) => cells.filter((cell) => cell === mark).length);
  if (first !== second && first !== second + 1) {
    refuse('invalid', 'board-counts', { first, second });
  }
  if (first === 0) return '';
  const heights = stacks.reduce((sum, stack, across) => sum + stack.length * (HEIGHT_UNITS[across] ?? 0), 0);
  const stuck = new Uint8Array(HEIGHT_UNITS[COLUMNS] ?? 0);
  // Whether a line stood before the last move depends only on which move that was.
  for (let last = 0; last < COLUMNS; last++) {
    const moves = unstackFrom(last, stacks, first + second, heights, stuck);
    if (moves !== undefined && isUnwon(moves.slice(0, -1))) return moves;
  }
  return refuse('invalid', 'board-unreachable');
}

/** Whether a list is still open after this text, which follows its first bracket. */
const isOpen = (text: string) => text.split('[').length >= text.split(']').length;

/** The cells of a ConnectX board, flat or in rows, if the text is meant as one. What is no number gives NaN. */
export function cellsIn(text: string): number[] | undefined {
  const [, observed, next] = OBSERVED.exec(text) ?? [];
  if (observed !== undefined && next && isOpen(observed)) return [NaN];
  const list = (observed ?? text.replace(/^\s*(np\.)?array/, '')).replace(/\.0?(?!\d)/g, '');
  if (/[^\d\s,;"'[\]()]/.test(list.replace(NO_VALUE, ''))) return undefined;
  const cells = (list.match(/\d|[a-z]+/gi) ?? []).map(Number);
  // Columns 1 and 2 hold only so many moves.
  const isBoard = cells.length > 2 * ROWS + 2 && !cells.some((cell) => cell > 2);
  return observed !== undefined || isBoard ? cells : undefined;
}

/** One order of moves that leads to a ConnectX board: top row first, with 0 for an empty cell. */
export function parseBoard(cells: number[]): string {
  if (!cells.every((cell) => cell <= 2)) refuse('invalid', 'board-marks');
  if (cells.length !== CELLS) refuse('invalid', 'board-size', { expected: CELLS, count: cells.length });
  return movesTo(cells);
}

export function makeBoard(moves: string): number[] {
  const cells = Array<number>(CELLS).fill(0);
  for (let ply = 0; ply < moves.length; ply++) {
    let at = CELLS - COLUMNS + Number(moves[ply]) - 1;
    while (cells[at]) at -= COLUMNS;
    cells[at] = 1 + (ply % 2);
  }
  return cells;
}

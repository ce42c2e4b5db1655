import type { Reason } from '../../../shared/protocol/errors.ts';
import type { View } from '../../../shared/games/index.ts';
import { because } from '../../../shared/text/refuse.ts';

export const COLUMNS = 7;
export const ROWS = 6;

type Cell = View<'connect-four'>['line'][number];

export interface Board {
  /** A bit for each column that has room, from the lowest for column 1. */
  open: number;
  /** The row of the last piece. */
  lastRow: number;
  /** Every cell of the lines that the last piece completed. */
  line: Cell[];
}

/** Cells go up each column in turn. An empty border all round lets a line be followed with no check of bounds. */
const STRIDE = ROWS + 2;
const cellAt = (column: number, row: number) => column * STRIDE + row;
const directions = [STRIDE, 1, STRIDE + 1, STRIDE - 1];
const ZERO = '0'.charCodeAt(0);

/** Used afresh for each position: 0 for an empty cell, otherwise one more than the seat. */
const cells = new Uint8Array((COLUMNS + 2) * STRIDE);
const heights = new Uint8Array(COLUMNS + 1);

function linesThrough(last: number): Cell[] {
  const line: Cell[] = [];
  for (const step of directions) {
    let from = last;
    let to = last;
    while (cells[from - step] === cells[last]) from -= step;
    while (cells[to + step] === cells[last]) to += step;
    if (to - from < 3 * step) continue;
    const crossesAnother = line.length > 0;
    for (let cell = from; cell <= to; cell += step) {
      if (cell !== last || !crossesAnother) line.push({ column: Math.floor(cell / STRIDE), row: cell % STRIDE });
    }
  }
  return line;
}

function layOut(moves: string): Board {
  cells.fill(0);
  heights.fill(0);
  let open = (1 << COLUMNS) - 1;
  let last = 0;
  for (let ply = 0; ply < moves.length; ply++) {
    const column = moves.charCodeAt(ply) - ZERO;
    const row = (heights[column] = (heights[column] ?? 0) + 1);
    if (row === ROWS) open ^= 1 << (column - 1);
    last = cellAt(column, row);
    cells[last] = 1 + (ply % 2);
  }
  return { open, lastRow: last % STRIDE, line: last > 0 ? linesThrough(last) : [] };
}

export const hasRoom = (open: number, column: number) => (open & (1 << (column - 1))) !== 0;

/** The seat whose piece is in a cell, if any. Columns and rows count from 1, rows from the bottom. */
export function seatAt(moves: string, column: number, row: number): number | undefined {
  let height = 0;
  for (let ply = 0; ply < moves.length; ply++) {
    if (moves.charCodeAt(ply) - ZERO === column && ++height === row) return ply % 2;
  }
  return undefined;
}

let latest = { moves: '', board: layOut('') };

/** One move asks several questions of the same position in a row, so the latest is kept. */
export function boardOf(moves: string): Board {
  if (latest.moves !== moves) latest = { moves, board: layOut(moves) };
  return latest.board;
}

/** The first of these columns that cannot be played, counting from 0, and why. */
export function findImpossibleMove(moves: string): { ply: number; reason: Reason } | undefined {
  for (const [ply, column] of [...moves].entries()) {
    const { open, line } = boardOf(moves.slice(0, ply));
    const move = ply + 1;
    if (!/[1-7]/.test(column)) return { ply, reason: because('move-off-board', { move, text: column }) };
    if (line.length > 0) return { ply, reason: because('move-after-win', { move }) };
    if (!hasRoom(open, Number(column))) return { ply, reason: because('move-in-full-column', { move, column }) };
  }
  return undefined;
}

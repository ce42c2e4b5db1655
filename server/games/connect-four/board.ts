import type { View } from '../../../shared/games/index.ts';

export const COLUMNS = 7;
export const ROWS = 6;

type Cell = View<'connect-four'>['line'][number];

export interface Board {
  /** The seat whose piece is in a cell, if any. Columns and rows count from 1, rows from the bottom. */
  at(column: number, row: number): number | undefined;
  /** The columns that have room. */
  open: number[];
  last: Cell | undefined;
  /** Every cell of the lines that the last piece completed. */
  line: Cell[];
}

const directions = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function linesThrough(last: Cell, at: Board['at']): Cell[] {
  const seat = at(last.column, last.row);
  const line: Cell[] = [];
  for (const [across, up] of directions) {
    let [back, forth] = [0, 0];
    while (at(last.column + across * (back - 1), last.row + up * (back - 1)) === seat) back--;
    while (at(last.column + across * (forth + 1), last.row + up * (forth + 1)) === seat) forth++;
    if (forth - back < 3) continue;
    const crossesAnother = line.length > 0;
    for (let step = back; step <= forth; step++) {
      if (step !== 0 || !crossesAnother) line.push({ column: last.column + across * step, row: last.row + up * step });
    }
  }
  return line;
}

function layOut(moves: string): Board {
  const stacks: number[][] = [[], [], [], [], [], [], []];
  let last: Cell | undefined;
  for (let ply = 0; ply < moves.length; ply++) {
    const column = moves.charCodeAt(ply) - '0'.charCodeAt(0);
    const row = stacks[column - 1]?.push(ply % 2) ?? 0;
    if (ply === moves.length - 1) last = { column, row };
  }
  const at = (column: number, row: number) => (column < 1 || row < 1 ? undefined : stacks[column - 1]?.[row - 1]);
  const open = [1, 2, 3, 4, 5, 6, 7].filter((column) => at(column, ROWS) === undefined);
  return { at, open, last, line: last ? linesThrough(last, at) : [] };
}

let latest = { moves: '', board: layOut('') };

/** One move asks several questions of the same position in a row, so the latest is kept. */
export function boardOf(moves: string): Board {
  if (latest.moves !== moves) latest = { moves, board: layOut(moves) };
  return latest.board;
}

/** The first of these columns that cannot be played, counting from 0, and why. */
export function findImpossibleMove(moves: string): { ply: number; reason: string } | undefined {
  for (const [ply, column] of [...moves].entries()) {
    const { open, line } = boardOf(moves.slice(0, ply));
    const move = `Move ${ply + 1}`;
    if (!/[1-7]/.test(column)) return { ply, reason: `${move} is "${column}", but the columns are 1 to 7.` };
    if (line.length > 0) return { ply, reason: `${move} comes after the game was won.` };
    if (!open.includes(Number(column))) return { ply, reason: `${move} is in column ${column}, which is full.` };
  }
  return undefined;
}

import { count } from './bitboard';
import { cellsOf } from './lines';

// Each fact that the network can be told has a row of weights. `side` is 0 for Red and 1 for Black.

export const ROWS = 1730;

export function pieceRow(side: i32, cell: i32): i32 {
  return 64 * side + cell;
}

export function threatRow(side: i32, cell: i32): i32 {
  return 128 + 64 * side + cell;
}

export function barRow(side: i32, bar: i32): i32 {
  return 256 + 16 * side + max(0, min(15, bar + 8));
}

/** Where a move lands, and which of the two pieces under it are the mover's. */
export function moveRow(side: i32, cell: i32, mover: u64): i32 {
  return 288 + 256 * side + 4 * cell + (i32((mover << 2) >> cell) & 3);
}

/** The first threat that a move makes, if any. */
export function newThreatRow(side: i32, newThreats: u64): i32 {
  return 800 + 72 * side + i32(ctz(newThreats));
}

export function replyCountRow(side: i32, replies: u64): i32 {
  return 944 + 8 * side + count(replies);
}

/** A line through the move that holds pieces of one side at most, and how many. */
export function lineRow(side: i32, line: i32, mover: u64, opponent: u64): i32 {
  const cells = cellsOf(line);
  return 963 + 384 * side + 8 * line + count(cells & mover) - count(cells & opponent);
}

export function outputRow(side: i32): i32 {
  return 1728 + side;
}

import { BOARD, count, lowest } from './bitboard';

// Guesses which move proves a bound soonest. A bad guess costs time, never exactness. The weights were tuned, by
// stochastic approximation, to visit the fewest positions in random openings. `side` is 0 for Red and 1 for Black.

const BY_COLUMN = memory.data<i8>([-15, -11, 3, 31, 3, -11, -15]);
/** Eight for each side, from the bottom row. */
const BY_ROW = memory.data<i8>([-25, -16, -5, 12, -12, 14, 0, 0, 0, 1, -12, 12, -23, 15, 0, 0]);
const BY_THREAT_ROW = memory.data<i8>([89, 63, 114, 86, 78, 96, 0, 0, 86, 116, 87, 91, 45, 109, 0, 0]);
/** By which of the two pieces under the move are the mover's. */
const BY_SUPPORT = memory.data<i8>([-17, -8, -1, 19]);
const BY_SAFE_REPLIES = memory.data<i8>([0, 75, 103, 82, 62, 41, 21, 0]);

/**
 * For each side and cell, a moving average of how often that move proved a bound. A move that did so lately is likely
 * to lead to positions that the table already has.
 */
const HISTORY = memory.data(2 * 64 * 4, 4);
const HISTORY_WEIGHT = 106;
const HISTORY_INERTIA_BITS = 6;
const FRACTION_BITS = 10;

/** The first cell of each line of four that lies within `cells`. */
function linesWithin(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

/** Weighs the lines through `move` in one direction: those that it extends, those that it spoils and the empty ones. */
function lineWorth(move: u64, mover: u64, opponent: u64, step: u64, extended: i32, spoilt: i32, empty: i32): i32 {
  const near = move | (move >> step);
  const through = near | (near >> (2 * step));
  const mine = through & inline.always(linesWithin(BOARD ^ opponent, step));
  const theirs = through & inline.always(linesWithin(BOARD ^ mover, step));
  return extended * count(mine & ~theirs) + spoilt * count(theirs & ~mine) + empty * count(mine & theirs);
}

/** The higher it is, the sooner the move is tried. */
export function moveWorth(mover: u64, opponent: u64, side: i32, move: u64, newThreats: u64, replies: u64): i32 {
  const cell = i32(ctz(move));
  let worth =
    i32(load<i8>(cell >> 3, BY_COLUMN)) +
    load<i8>(8 * side + (cell & 7), BY_ROW) +
    load<i8>(i32((mover << 2) >> cell) & 3, BY_SUPPORT) +
    load<i8>(count(replies), BY_SAFE_REPLIES) +
    inline.always(lineWorth(move, mover, opponent, 8, 12, 11, 1)) +
    inline.always(lineWorth(move, mover, opponent, 7, 18, 10, 3)) +
    inline.always(lineWorth(move, mover, opponent, 9, 18, 10, 3));
  for (let rest = newThreats; rest; rest &= rest - 1) {
    worth += load<i8>(8 * side + (i32(ctz(rest)) & 7), BY_THREAT_ROW);
  }
  return (worth << FRACTION_BITS) + load<i32>((64 * side + cell) << 2, HISTORY);
}

/** Notes that of all `moves` it was `move` that proved a bound. */
export function reward(side: i32, move: u64, moves: u64): void {
  for (let rest = moves; rest; rest &= rest - 1) {
    const at = (64 * side + i32(ctz(rest))) << 2;
    const outcome = select(HISTORY_WEIGHT, -HISTORY_WEIGHT, lowest(rest) === move) << FRACTION_BITS;
    const average = load<i32>(at, HISTORY);
    store<i32>(at, average + ((outcome - average) >> HISTORY_INERTIA_BITS), HISTORY);
  }
}

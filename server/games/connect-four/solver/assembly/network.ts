import {
  barRow,
  lineRow,
  moveRow,
  newThreatRow,
  outputRow,
  pieceRow,
  replyCountRow,
  ROWS,
  threatRow,
} from './features';
import { ALL_LINES, linesThrough } from './lines';

// A neural network with one layer of 32 neurons guesses which move proves a bound soonest. It only orders moves, so it
// can cost time but never exactness. scripts/ordering trains it.

const ROW_SIZE = 64;
const WEIGHTS = memory.data(ROWS * ROW_SIZE, 64);

// Each ply has a summary of its position: the sum of its facts' rows, and the lines still open to either side.
const MOVER_LINES = ROW_SIZE;
const OPPONENT_LINES = ROW_SIZE + 8;
const SUMMARY_SIZE = 128;
const SUMMARIES = memory.data(43 * SUMMARY_SIZE, 64);

/** Where the host must copy the weights. */
export function weights(): usize {
  return WEIGHTS;
}

function summaryAt(ply: i32): usize {
  return SUMMARIES + ply * SUMMARY_SIZE;
}

function add(target: usize, sum: usize, row: i32): void {
  const at = row * ROW_SIZE;
  v128.store(target, i16x8.add(v128.load(sum), v128.load(at, WEIGHTS)));
  v128.store(target, i16x8.add(v128.load(sum, 16), v128.load(at, WEIGHTS + 16)), 16);
  v128.store(target, i16x8.add(v128.load(sum, 32), v128.load(at, WEIGHTS + 32)), 32);
  v128.store(target, i16x8.add(v128.load(sum, 48), v128.load(at, WEIGHTS + 48)), 48);
}

function subtract(sum: usize, row: i32): void {
  const at = row * ROW_SIZE;
  v128.store(sum, i16x8.sub(v128.load(sum), v128.load(at, WEIGHTS)));
  v128.store(sum, i16x8.sub(v128.load(sum, 16), v128.load(at, WEIGHTS + 16)), 16);
  v128.store(sum, i16x8.sub(v128.load(sum, 32), v128.load(at, WEIGHTS + 32)), 32);
  v128.store(sum, i16x8.sub(v128.load(sum, 48), v128.load(at, WEIGHTS + 48)), 48);
}

function addThreats(sum: usize, side: i32, cells: u64): void {
  for (let rest = cells; rest; rest &= rest - 1) inline.always(add(sum, sum, threatRow(side, i32(ctz(rest)))));
}

/** Adds one side's pieces and threats to a sum, and returns the lines that they leave to the other side. */
function addSide(sum: usize, side: i32, pieces: u64, threats: u64): u64 {
  let lines = ALL_LINES;
  for (let rest = pieces; rest; rest &= rest - 1) {
    add(sum, sum, pieceRow(side, i32(ctz(rest))));
    lines &= ~linesThrough(i32(ctz(rest)));
  }
  addThreats(sum, side, threats);
  return lines;
}

/** Sums up the position at which a search starts. */
export function summarise(mover: u64, opponent: u64, mine: u64, theirs: u64, ply: i32): void {
  const summary = summaryAt(ply);
  memory.fill(summary, 0, ROW_SIZE);
  store<u64>(summary, addSide(summary, ply & 1, mover, mine), OPPONENT_LINES);
  store<u64>(summary, addSide(summary, ~ply & 1, opponent, theirs), MOVER_LINES);
}

/** Sums up the next ply from this one. `blocks` says whether the move covers a threat. */
export function advance(ply: i32, cell: i32, newThreats: u64, blocks: bool): void {
  const summary = summaryAt(ply);
  const next = summary + SUMMARY_SIZE;
  store<u64>(next, load<u64>(summary, MOVER_LINES), OPPONENT_LINES);
  store<u64>(next, load<u64>(summary, OPPONENT_LINES) & ~linesThrough(cell), MOVER_LINES);
  inline.always(add(next, summary, pieceRow(ply & 1, cell)));
  inline.always(addThreats(next, ply & 1, newThreats));
  if (blocks) inline.always(subtract(next, threatRow(~ply & 1, cell)));
}

export function openLinesThrough(ply: i32, cell: i32): u64 {
  const summary = summaryAt(ply);
  return (load<u64>(summary, MOVER_LINES) | load<u64>(summary, OPPONENT_LINES)) & linesThrough(cell);
}

/** How promising a move is; higher is better. The neurons are written out in four parts to keep them in registers. */
export function promise(mover: u64, opponent: u64, ply: i32, bar: i32, cell: i32, newThreats: u64, replies: u64): i32 {
  const side = ply & 1;
  const sum = summaryAt(ply);
  let at = inline.always(barRow(side, bar)) * ROW_SIZE;
  let a = i16x8.add(v128.load(sum), v128.load(at, WEIGHTS));
  let b = i16x8.add(v128.load(sum, 16), v128.load(at, WEIGHTS + 16));
  let c = i16x8.add(v128.load(sum, 32), v128.load(at, WEIGHTS + 32));
  let d = i16x8.add(v128.load(sum, 48), v128.load(at, WEIGHTS + 48));
  at = inline.always(moveRow(side, cell, mover)) * ROW_SIZE;
  a = i16x8.add(a, v128.load(at, WEIGHTS));
  b = i16x8.add(b, v128.load(at, WEIGHTS + 16));
  c = i16x8.add(c, v128.load(at, WEIGHTS + 32));
  d = i16x8.add(d, v128.load(at, WEIGHTS + 48));
  at = inline.always(newThreatRow(side, newThreats)) * ROW_SIZE;
  a = i16x8.add(a, v128.load(at, WEIGHTS));
  b = i16x8.add(b, v128.load(at, WEIGHTS + 16));
  c = i16x8.add(c, v128.load(at, WEIGHTS + 32));
  d = i16x8.add(d, v128.load(at, WEIGHTS + 48));
  at = inline.always(replyCountRow(side, replies)) * ROW_SIZE;
  a = i16x8.add(a, v128.load(at, WEIGHTS));
  b = i16x8.add(b, v128.load(at, WEIGHTS + 16));
  c = i16x8.add(c, v128.load(at, WEIGHTS + 32));
  d = i16x8.add(d, v128.load(at, WEIGHTS + 48));
  for (let lines = inline.always(openLinesThrough(ply, cell)); lines; lines &= lines - 1) {
    at = inline.always(lineRow(side, i32(ctz(lines)), mover, opponent)) * ROW_SIZE;
    a = i16x8.add(a, v128.load(at, WEIGHTS));
    b = i16x8.add(b, v128.load(at, WEIGHTS + 16));
    c = i16x8.add(c, v128.load(at, WEIGHTS + 32));
    d = i16x8.add(d, v128.load(at, WEIGHTS + 48));
  }
  at = outputRow(side) * ROW_SIZE;
  const zero = i16x8.splat(0);
  a = i32x4.dot_i16x8_s(i16x8.max_s(a, zero), v128.load(at, WEIGHTS));
  b = i32x4.dot_i16x8_s(i16x8.max_s(b, zero), v128.load(at, WEIGHTS + 16));
  c = i32x4.dot_i16x8_s(i16x8.max_s(c, zero), v128.load(at, WEIGHTS + 32));
  d = i32x4.dot_i16x8_s(i16x8.max_s(d, zero), v128.load(at, WEIGHTS + 48));
  a = i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
  a = i32x4.add(a, i32x4.shuffle(a, a, 2, 3, 0, 1));
  return i32x4.extract_lane(a, 0) + i32x4.extract_lane(a, 1);
}

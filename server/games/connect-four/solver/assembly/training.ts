import { count, lowest, safeMoves, threats } from './bitboard';
import { bound } from './index';
import { barRow, lineRow, moveRow, newThreatRow, pieceRow, replyCountRow, threatRow } from './features';
import { openLinesThrough, summarise } from './network';
import { PROOF_SIZE, proofCount, PROOFS, startSampling, stopSampling } from './sampling';
import { allow, isSpent, visited } from './search';
import { resetTable } from './table';

export { weights } from './network';

/** A move is given up once it has cost this many times as much as the best one. */
const PATIENCE = 3;
const COSTS = memory.data(16, 8);
const LESSON = memory.data(1024, 8);

/** Searches up to `budget` positions, and says how many of its proofs it kept. */
export function sampleProofs(mover: u64, filled: u64, bar: i32, budget: i32, mostWork: i32): i32 {
  resetTable(64);
  allow(budget);
  startSampling(mostWork);
  bound(mover, filled, bar);
  stopSampling();
  return proofCount;
}

function costOf(mover: u64, filled: u64, move: u64, bar: i32, budget: i32): i32 {
  resetTable(2 + min(62, budget >> 13));
  const start = visited;
  allow(budget);
  const proves = -bound(mover ^ filled, filled | move, -bar - 1) > bar;
  return proves && !isSpent() ? i32(visited - start) : 0;
}

let end: usize = 0;

function put(value: i32): void {
  store<i16>(end, value);
  end += 2;
}

function putSide(side: i32, pieces: u64, threats: u64): void {
  for (let rest = pieces; rest; rest &= rest - 1) put(pieceRow(side, i32(ctz(rest))));
  for (let rest = threats; rest; rest &= rest - 1) put(threatRow(side, i32(ctz(rest))));
}

/** Fills COSTS with what each column's proof costs, or 0 if it fails or takes too long. False if `known` does. */
function tryMoves(mover: u64, filled: u64, moves: u64, known: u64, bar: i32, work: i32): bool {
  let budget = 8 * work;
  let rest = moves;
  for (let move = known; move; move = lowest(rest)) {
    rest ^= move;
    const cost = costOf(mover, filled, move, bar, budget);
    if (!cost && move == known) return false;
    if (cost) budget = min(budget, PATIENCE * cost + 4);
    store<u16>(usize(ctz(move) >> 3) << 1, min(cost, u16.MAX_VALUE), COSTS);
  }
  return true;
}

/**
 * Tries every move of a sampled proof. Returns 0 if that teaches nothing, or else the address of 16-bit words: how many
 * follow; the side; the number of safe moves; the rows that all moves share; then each move's cost and its own rows.
 * A list of rows starts with its length.
 */
export function lessonFrom(index: i32): usize {
  const proof = PROOFS + index * PROOF_SIZE;
  const mover = load<u64>(proof);
  const filled = load<u64>(proof, 8);
  const bar = load<i32>(proof, 24);
  const ply = count(filled);
  const side = ply & 1;
  const opponent = mover ^ filled;
  const mine = threats(mover, filled);
  const theirs = threats(opponent, filled);
  const moves = safeMoves(filled, theirs);
  if (!tryMoves(mover, filled, moves, load<u64>(proof, 16), bar, load<i32>(proof, 28))) return 0;

  summarise(mover, opponent, mine, theirs, ply);
  end = LESSON + 2;
  put(side);
  put(count(moves));
  put(ply + count(mine) + count(theirs) + 1);
  putSide(side, mover, mine);
  putSide(side ^ 1, opponent, theirs);
  put(barRow(side, bar));
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = lowest(rest);
    const cell = i32(ctz(move));
    const made = threats(mover | move, filled | move);
    let lines = openLinesThrough(ply, cell);
    put(load<u16>((cell >> 3) << 1, COSTS));
    put(3 + count(lines));
    put(moveRow(side, cell, mover));
    put(newThreatRow(side, made & ~mine));
    put(replyCountRow(side, safeMoves(filled | move, made)));
    for (; lines; lines &= lines - 1) put(lineRow(side, i32(ctz(lines)), mover, opponent));
  }
  store<u16>(LESSON, ((end - LESSON) >> 1) - 1);
  return LESSON;
}

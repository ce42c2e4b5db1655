import { count, playable, safeMoves, threats } from './bitboard';
import { isSpent, search, visited } from './search';
import { boundsIn, bucketOf, hashOf, lowerBound, remember, upperBound } from './table';

/** A win within this many more pieces is far cheaper to find by asking for it than by asking for any win. */
const QUICKEST_WIN = 4;
const SLOWEST_QUICK_WIN = 8;
/** Such a win is not asked for if its score is below this: so late in the game, the question saves next to nothing. */
const LEAST_QUICK_BAR = 6;

/** A lower bound on the mover's score if it exceeds `bar`, otherwise an upper bound no greater than `bar`. */
export function bound(mover: u64, filled: u64, bar: i32): i32 {
  const ply = count(filled);
  if (ply === 42) return 0;
  const mine = threats(mover, filled);
  if (mine & playable(filled)) return (43 - ply) >> 1;
  const theirs = threats(mover ^ filled, filled);
  const moves = safeMoves(filled, theirs);
  if (!moves) return -((42 - ply) >> 1);

  const hash = hashOf(mover, filled, ply);
  const known = boundsIn(bucketOf(hash, ply), hash);
  if (lowerBound(known) > bar) return lowerBound(known);
  if (upperBound(known) <= bar) return upperBound(known);

  const start = visited;
  const found = search(mover, filled, mine, theirs, moves, ply, bar);
  if (!isSpent()) remember(hash, ply, found, found > bar, visited - start);
  return found;
}

let least = 0;
let most = 0;

function narrow(mover: u64, filled: u64, bar: i32): void {
  if (bar < least || bar >= most || isSpent()) return;
  const found = bound(mover, filled, bar);
  if (found > bar) least = found;
  else most = found;
}

/** The mover's score, by moving the bar until the bounds meet. A good `guess` saves time. */
export function score(mover: u64, filled: u64, guess: i32): i32 {
  const winNow = (43 - count(filled)) >> 1;
  least = -((42 - count(filled)) >> 1);
  most = winNow;
  for (let pieces = QUICKEST_WIN; pieces <= SLOWEST_QUICK_WIN && winNow - pieces >= LEAST_QUICK_BAR; pieces += 2) {
    narrow(mover, filled, winNow - pieces);
    narrow(mover, filled, pieces - winNow - 1);
  }
  while (least < most && !isSpent()) narrow(mover, filled, max(least, min(most - 1, guess)));
  return least;
}

import { count, playable, safeMoves, threats } from './bitboard';
import { isSpent, search, visited } from './search';
import { boundsIn, bucketOf, hashOf, lowerBound, remember, upperBound } from './table';

export { allow, isSpent } from './search';
export { makeTable } from './table';

export function positionsVisited(): f64 {
  return f64(visited);
}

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
  const score = search(mover, filled, mine, theirs, moves, ply, bar);
  if (!isSpent()) remember(hash, ply, score, score > bar, visited - start);
  return score;
}

import { lowest, safeMoves, threats } from './bitboard';
import { followUpScore } from './follow-up';
import { moveWorth, reward } from './ordering';
import { boundsIn, bucketOf, hashOf, lowerBound, remember, upperBound } from './table';

// Each ply has a list of candidate moves; these are the offsets of a candidate's fields.
const BUCKET = 0;
const MOVE = 16;
const THREATS = 24;
const REPLIES = 32;
const HASH = 40;
const RANK = 48;
const CANDIDATE_SIZE = 64;
const LIST_SIZE = 8 * CANDIDATE_SIZE;
const LISTS = memory.data(42 * LIST_SIZE, 64);

export let visited: u64 = 0;
let limit: u64 = 0;

/** Lets searches visit `budget` more positions. Beyond that they stop, and their results mean nothing. */
export function allow(budget: f64): void {
  limit = visited + u64(min(budget, f64.MAX_SAFE_INTEGER));
}

export function isSpent(): bool {
  return visited > limit;
}

/**
 * Says whether the mover's score exceeds `bar`: a result above it is a lower bound, any other an upper bound.
 * The mover cannot win at once, and `moves`, the mover's safe moves, is not empty. `mine` and `theirs` are the threats
 * of the mover and of the opponent.
 */
export function search(mover: u64, filled: u64, mine: u64, theirs: u64, moves: u64, ply: i32, bar: i32): i32 {
  visited++;
  if (ply >= 40) return 0;
  const worst = -((40 - ply) >> 1);
  if (worst > bar) return worst;

  const opponent = mover ^ filled;
  const list = LISTS + usize(ply) * LIST_SIZE;
  let end = list;
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = lowest(rest);
    const hash = inline.always(hashOf(opponent, filled | move, ply + 1));
    // Copied now and read later, so that the cache misses of all the moves overlap.
    v128.store(end, v128.load(inline.always(bucketOf(hash, ply + 1))), BUCKET);
    const made = inline.always(threats(mover | move, filled | move));
    const replies = inline.always(safeMoves(filled | move, made));
    if (!replies) return (41 - ply) >> 1;
    const sure = inline.always(followUpScore(mover | move, filled | move, made, !(ply & 1)));
    if (sure > bar) return sure;
    store<u64>(end, move, MOVE);
    store<u64>(end, made, THREATS);
    store<u64>(end, replies, REPLIES);
    store<u64>(end, hash, HASH);
    end += CANDIDATE_SIZE;
  }
  const ceiling = (39 - ply) >> 1;
  if (ceiling <= bar) return ceiling;

  let best = worst;
  // A bit for each candidate that the table does not rule out.
  let undecided = 0;
  for (let at = list; at < end; at += CANDIDATE_SIZE) {
    const bounds = inline.always(boundsIn(at + BUCKET, load<u64>(at, HASH)));
    if (-upperBound(bounds) > bar) return -upperBound(bounds);
    const most = -lowerBound(bounds);
    best = max(best, select(most, best, most <= bar));
    undecided |= i32(most > bar) << i32((at - list) / CANDIDATE_SIZE);
  }

  // The highest rank so far. A rank's lowest three bits are its candidate's place in the list.
  let top = i32.MIN_VALUE | ctz(undecided);
  if (undecided & (undecided - 1)) {
    for (let rest = undecided; rest; rest &= rest - 1) {
      const at = list + ctz(rest) * CANDIDATE_SIZE;
      const made = load<u64>(at, THREATS) & ~mine;
      const guess = inline.always(
        moveWorth(mover, opponent, ply & 1, load<u64>(at, MOVE), made, load<u64>(at, REPLIES)),
      );
      const rank = (guess & ~7) | ctz(rest);
      store<i32>(at, rank, RANK);
      top = max(top, rank);
    }
  }

  while (undecided) {
    const at = list + (top & 7) * CANDIDATE_SIZE;
    const move = load<u64>(at, MOVE);
    const made = load<u64>(at, THREATS);
    const before = visited;
    const score = -search(opponent, filled | move, theirs & ~move, made, load<u64>(at, REPLIES), ply + 1, -bar - 1);
    if (isSpent()) return 0;
    inline.always(remember(load<u64>(at, HASH), ply + 1, -score, score <= bar, visited - before));
    if (score > bar && move !== moves) inline.always(reward(ply & 1, move, moves));
    if (score > bar) return score;
    best = max(best, score);
    undecided ^= 1 << (top & 7);
    top = i32.MIN_VALUE;
    for (let rest = undecided; rest; rest &= rest - 1)
      top = max(top, load<i32>(list + ctz(rest) * CANDIDATE_SIZE, RANK));
  }
  return best;
}

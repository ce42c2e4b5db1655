import { above, BOARD, count, EVEN_ROWS, lines, lowest, ODD_ROWS, playable } from './bitboard';

const UNPROVEN: i32 = -32;

/**
 * The score that the side which has just moved (the follower) is sure of by only ever answering, or UNPROVEN.
 *
 * Answering on top of each move gives the follower every empty cell of the even rows. Those that are playable already
 * are paired off instead, and the follower gets one of each pair. That comes out even for Black. Red needs a threat on
 * an odd row, and takes the odd rows of that column. If what is left holds no line, the follower cannot lose.
 */
export function followUpScore(follower: u64, filled: u64, followerThreats: u64, isRed: bool): i32 {
  const open = playable(filled);
  let rows = EVEN_ROWS;
  if (isRed) {
    const oddThreats = followerThreats & ODD_ROWS & ~open;
    if (!oddThreats) return UNPROVEN;
    rows ^= u64(0x3f) << (ctz(oddThreats) & 56);
  }
  const paired = open & rows;
  const claimed = rows & ~filled & ~paired;
  const wins = followerThreats & claimed;
  const neverPlayed = above(wins);

  // One lane for each way in which the first pair can fall; further pairs are written off.
  const first = lowest(paired);
  const share = v128.or(i64x2.splat(follower | claimed), i64x2(first, lowest(paired ^ first)));
  if (v128.any_true(inline.always(lines(v128.andnot(i64x2.splat(BOARD ^ neverPlayed), share))))) return UNPROVEN;

  if (wins) return (count(neverPlayed) >> 1) + count(wins & ~neverPlayed);
  return i32(i64x2.all_true(inline.always(lines(share))));
}

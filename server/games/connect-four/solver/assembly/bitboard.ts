// A set of cells is a u64 with one byte per column and the bottom row in each byte's lowest bit.
// The two spare bits of a byte keep lines from wrapping, and make a mirror image a byte swap.

const BOTTOM: u64 = 0x01010101010101;
export const BOARD: u64 = BOTTOM * 0x3f;
/** Rows 1, 3 and 5, counted from the bottom. */
export const ODD_ROWS: u64 = BOTTOM * 0x15;
export const EVEN_ROWS: u64 = BOTTOM * 0x2a;

export function lowest(cells: u64): u64 {
  return cells & (0 - cells);
}

export function count(cells: u64): i32 {
  return i32(popcnt(cells));
}

export function playable(filled: u64): u64 {
  return (filled + BOTTOM) & BOARD;
}

export function mirror(cells: u64): u64 {
  return bswap<u64>(cells) >> 8;
}

/** Every cell that lies above one of `cells` in its column. */
export function above(cells: u64): u64 {
  const capped = cells | (BOTTOM << 6);
  return BOARD & ~(capped ^ (capped - BOTTOM));
}

function completing(pieces: u64, step: u64): u64 {
  const before = pieces << step;
  const pairs = pieces & before;
  return (
    ((pairs << step) & ((pieces << (3 * step)) | (pieces >> step))) |
    ((pairs >> (2 * step)) & (before | (pieces >> (3 * step))))
  );
}

/** The empty cells that would give `pieces` four in a line. */
export function threats(pieces: u64, filled: u64): u64 {
  const down = (pieces << 1) & (pieces << 2) & (pieces << 3);
  const others = inline.always(completing(pieces, 7)) | inline.always(completing(pieces, 8));
  return (down | others | inline.always(completing(pieces, 9))) & (BOARD ^ filled);
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(filled: u64, theirThreats: u64): u64 {
  const open = playable(filled);
  const forced = open & theirThreats;
  const candidates = select<u64>(select<u64>(0, forced, (forced & (forced - 1)) !== 0), open, forced !== 0);
  return candidates & ~(theirThreats >> 1);
}

function linesAlong(pieces: v128, step: i32): v128 {
  const pairs = v128.and(pieces, i64x2.shr_u(pieces, step));
  return v128.and(pairs, i64x2.shr_u(pairs, 2 * step));
}

/** For two sets of pieces at once, the first cell of each line of four. */
export function lines(pieces: v128): v128 {
  return v128.or(
    v128.or(inline.always(linesAlong(pieces, 1)), inline.always(linesAlong(pieces, 7))),
    v128.or(inline.always(linesAlong(pieces, 8)), inline.always(linesAlong(pieces, 9))),
  );
}

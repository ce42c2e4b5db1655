import { mirror } from './bitboard';

// An entry is a u64: 44 bits of the position's hash, then work (8 bits), upper bound (6) and lower bound (6).
// The hash is one-to-one and its other bits choose the bucket, so two positions are never confused.
// A bucket has two entries: the one that took most work, and the newest.

const MULTIPLIER: u64 = 0x9e3779b97f4a7d00;
const DATA_BITS: u64 = 20;
const BIAS = 32;
/** Late positions are many and cheap, so they get a table of their own that stays in the processor's cache. */
const LATE_PLY = 23;
/**
 * The first touch of a memory page costs as much as dozens of positions. So every position goes in the late table
 * until one proof has visited more than this many.
 */
const HARD_PROOF: u64 = 20_000;
const MAX_LATE_PAGES = 8;
const BUCKETS_PER_PAGE = 4096;
const LAST_MIRRORED_PLY = 14;

let firstLatePly = 0;
let lateTable: usize = 0;
let lateBuckets: u64 = 0;
let mainTable: usize = 0;
let mainBuckets: u64 = 0;

/** Makes an empty table of two or more pages of 64 kB. False if there is not that much memory. */
export function makeTable(pages: i32): bool {
  const firstPage = memory.grow(pages);
  if (firstPage < 0) return false;
  const latePages = min(MAX_LATE_PAGES, pages >> 1);
  lateTable = usize(firstPage) << 16;
  lateBuckets = latePages * BUCKETS_PER_PAGE;
  // A page that is read before it is written costs two faults instead of one.
  memory.fill(lateTable, 0, usize(latePages) << 16);
  mainTable = usize(firstPage + latePages) << 16;
  mainBuckets = (pages - latePages) * BUCKETS_PER_PAGE;
  return true;
}

export function hashOf(mover: u64, filled: u64, ply: i32): u64 {
  const key = mover + filled;
  return (ply <= LAST_MIRRORED_PLY ? min(key, mirror(key)) : key) * MULTIPLIER;
}

export function bucketOf(hash: u64, ply: i32): usize {
  const isLate = ply >= firstLatePly;
  const index = ((hash >> 32) * select<u64>(lateBuckets, mainBuckets, isLate)) >> 32;
  return select<usize>(lateTable, mainTable, isLate) + (usize(index) << 4);
}

function matches(entry: u64, hash: u64): bool {
  return (entry ^ (hash << 12)) >> DATA_BITS === 0;
}

/** The position's bounds in a bucket; 0, which says nothing, if it is not there. */
export function boundsIn(bucket: usize, hash: u64): i32 {
  const costliest = load<u64>(bucket);
  const newest = load<u64>(bucket, 8);
  return i32(select<u64>(costliest, select<u64>(newest, 0, matches(newest, hash)), matches(costliest, hash)));
}

export function lowerBound(bounds: i32): i32 {
  return (bounds & 63) - BIAS;
}

export function upperBound(bounds: i32): i32 {
  return BIAS - ((bounds >> 6) & 63);
}

/** Records that the score is at least, or at most, `score`, which took `visited` positions to prove. */
export function remember(hash: u64, ply: i32, score: i32, isLower: bool, visited: u64): void {
  if (visited > HARD_PROOF) firstLatePly = LATE_PLY;
  const bucket = inline.always(bucketOf(hash, ply));
  const known = inline.always(boundsIn(bucket, hash));
  const bounds = select<i32>((known & 0xfc0) | (score + BIAS), (known & 63) | ((BIAS - score) << 6), isLower);
  const work = max(64 - i32(clz(visited)), (known >> 12) & 255);
  const entry = (hash << 12) | u64((work << 12) | bounds);
  const costliest = load<u64>(bucket);
  if (matches(costliest, hash)) {
    store<u64>(bucket, entry);
  } else {
    const promoted = work >= ((i32(costliest) >> 12) & 255);
    store<u64>(bucket, select<u64>(entry, costliest, promoted));
    store<u64>(bucket, select<u64>(costliest, entry, promoted), 8);
  }
}

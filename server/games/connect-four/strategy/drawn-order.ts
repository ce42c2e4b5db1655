import type { Draw } from '../../../engine/draws.ts';

/** Shuffles as release 2.0 did, so that a seed still gives the same openings and puzzles. `shuffled` would not. */
export function inDrawnOrder<Item>(items: readonly Item[], draw: Draw): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const place = Math.floor(draw() * (result.length + 1));
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}

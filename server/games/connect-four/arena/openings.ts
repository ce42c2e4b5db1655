import { assets } from '../../../assets.ts';
import { LAST_SCORED_PLY } from '../solver/book.ts';
import { keyOf, openColumns, play, positionAfter, winsAtOnce } from '../solver/position.ts';
import { drawsFor } from '../../../engine/draws.ts';
import { inDrawnOrder } from '../strategy/drawn-order.ts';
import { scorePosition } from '../strategy/index.ts';

const SHORTEST = 4;

/** One way to each position that is a ply further on, counting mirror images once. */
function extend(openings: string[]): string[] {
  const longer = new Map<number, string>();
  for (const moves of openings) {
    const position = positionAfter(moves);
    for (const column of openColumns(position)) {
      if (!winsAtOnce(position, column)) longer.set(keyOf(play(position, column)).key, moves + column);
    }
  }
  return [...longer.values()];
}

/** Different positions that are drawn with best play, the shortest first. */
export function balancedOpenings(count: number, seed: number): string[] {
  const chosen: string[] = [];
  let openings = [''];
  for (let ply = 1; ply <= LAST_SCORED_PLY && chosen.length < count; ply++) {
    openings = extend(openings);
    if (ply < SHORTEST) continue;
    const drawn = openings.filter((moves) => scorePosition(moves, assets) === 0);
    chosen.push(...inDrawnOrder(drawn, drawsFor(seed, `openings ${ply}`)));
  }
  return chosen.slice(0, count);
}

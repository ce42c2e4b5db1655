import type { Move } from '../../../shared/games/index.ts';

/** How a seat has fared after making a move. */
export interface Tally {
  seat: number;
  count: number;
  total: number;
}

/**
 * Each move's results wherever in the search it was played. A move that is good in one position tends to be good in
 * others, as a corner is in Reversi, and this shows long before any one position has been tried often.
 */
export class History {
  private readonly tallies: Map<string, Tally>[] = [];

  of(seat: number, move: Move): Tally {
    const tallies = (this.tallies[seat] ??= new Map());
    const key = JSON.stringify(move);
    let tally = tallies.get(key);
    // It starts from one win in two, so that a first result does not decide all.
    if (!tally) tallies.set(key, (tally = { seat, count: 2, total: 1 }));
    return tally;
  }
}

export const meanOf = ({ total, count }: Tally) => total / count;

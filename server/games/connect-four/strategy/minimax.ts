import type { SearchContext } from '../../../engine/game.ts';
import { Grid } from './grid.ts';

/** A win is worth this less the plies played, which is more than any heuristic value. */
const WIN = 10_000;
const CENTRE_FIRST = [4, 3, 5, 2, 6, 1, 7];
/** Primes, so that every column of a key affects its slot. */
const SMALL_CACHE = 16_381;
const LARGE_CACHE = 1_048_573;

interface Valued {
  column: number;
  value: number;
}

/** Bounds on the values of positions. Within one search a position always has the same depth left, so that is not kept. */
class Cache {
  static readonly #bySize = new Map<number, Cache>();
  readonly #keys: Float64Array;
  /** The least and the most, for each key. */
  readonly #bounds: Int16Array;

  private constructor(size: number) {
    this.#keys = new Float64Array(size);
    this.#bounds = new Int16Array(2 * size);
  }

  /** A thread searches one position at a time, and a new cache for each would pile up faster than it is collected. */
  static emptied(size: number): Cache {
    const cache = Cache.#bySize.get(size) ?? new Cache(size);
    Cache.#bySize.set(size, cache);
    cache.#keys.fill(0);
    return cache;
  }

  /** A value that settles the position for this window, if one is known. */
  get(key: number, alpha: number, beta: number): number | undefined {
    const at = key % this.#keys.length;
    if (this.#keys[at] !== key) return undefined;
    const least = this.#bounds[2 * at] ?? -WIN;
    const most = this.#bounds[2 * at + 1] ?? WIN;
    if (least >= beta || least === most) return least;
    return most <= alpha ? most : undefined;
  }

  set(key: number, alpha: number, beta: number, value: number): void {
    const at = key % this.#keys.length;
    this.#keys[at] = key;
    this.#bounds[2 * at] = value > alpha ? value : -WIN;
    this.#bounds[2 * at + 1] = value < beta ? value : WIN;
  }
}

/** One search of one position to a fixed depth. It must be finished before the next is made. */
export class Minimax {
  visited = 0;
  readonly #grid: Grid;
  readonly #depth: number;
  readonly #prunes: boolean;
  readonly #cache: Cache | undefined;

  constructor(
    moves: string,
    depth: number,
    { alphaBeta = true, cache = true }: Pick<SearchContext, 'alphaBeta' | 'cache'> = {},
  ) {
    this.#grid = new Grid(moves);
    this.#depth = depth;
    this.#prunes = alphaBeta;
    this.#cache = cache ? Cache.emptied(depth > 8 ? LARGE_CACHE : SMALL_CACHE) : undefined;
  }

  /** Of the columns with the best value, the one nearest to the centre. */
  best(): Valued {
    let best = { column: 0, value: -WIN };
    for (const column of this.#open()) {
      const value = this.#valueOfColumn(column, this.#depth, this.#prunes ? best.value : -WIN, WIN);
      if (value > best.value) best = { column, value };
    }
    return best;
  }

  /** The columns whose value is within `slack` of the best, or equal to it if the best is a forced win or loss. */
  goodColumns(slack: number): number[] {
    let enough = -WIN;
    const valued = this.#likeliestFirst().map((column) => {
      const value = this.#valueOfColumn(column, this.#depth, enough - 1, WIN);
      enough = Math.max(enough, Math.abs(value) > WIN / 2 ? value : value - slack);
      return { column, value };
    });
    return valued.filter(({ value }) => value >= enough).map(({ column }) => column);
  }

  #open(): number[] {
    return CENTRE_FIRST.filter((column) => this.#grid.isOpen(column));
  }

  #valueOfColumn(column: number, depth: number, alpha: number, beta: number): number {
    this.visited++;
    const wins = this.#grid.drop(column);
    const value = wins ? WIN - this.#grid.ply : 0 - this.#value(depth - 1, -beta, -alpha);
    this.#grid.lift(column);
    return value;
  }

  #value(depth: number, alpha: number, beta: number): number {
    const grid = this.#grid;
    if (grid.isFull) return 0;
    if (depth === 0) return grid.worth;
    const known = this.#cache?.get(grid.key, alpha, beta);
    if (known !== undefined) return known;

    const quickestWin = WIN - grid.ply - 1;
    let best = -WIN;
    for (const column of this.#prunes && depth > 1 ? this.#likeliestFirst() : CENTRE_FIRST) {
      if (!grid.isOpen(column)) continue;
      best = Math.max(best, this.#valueOfColumn(column, depth, this.#prunes ? Math.max(alpha, best) : alpha, beta));
      if (this.#prunes && best >= Math.min(beta, quickestWin)) break;
    }
    this.#cache?.set(grid.key, alpha, beta, best);
    return best;
  }

  /** Pruning saves most when the best column comes first. */
  #likeliestFirst(): number[] {
    const grid = this.#grid;
    const guesses = this.#open().map((column) => {
      const value = grid.drop(column) ? WIN : -grid.worth;
      grid.lift(column);
      return { column, value };
    });
    return guesses.sort((a, b) => b.value - a.value).map(({ column }) => column);
  }
}

import type { Assets } from '../../game.ts';
import { CELLS, immediateWinScore, openColumns, play, winsAtOnce, type Position } from './position.ts';

/** What assembly/index.ts exports. */
interface Core {
  memory: WebAssembly.Memory;
  weights(): number;
  resetTable(pages: number): number;
  allow(budget: number): void;
  isSpent(): number;
  bound(mover: bigint, filled: bigint, bar: number): number;
  positionsVisited(): number;
}

const PAGE_BYTES = 65_536;
const TABLE_BYTES = 64_000_000;
/** Positions to spend on each column at first, when looking for one that keeps a score. */
const FIRST_BUDGET = 20_000;

/** Exact scores by search alone. */
export class Solver {
  readonly #core: Core;

  static load(assets: Assets, tableBytes?: number): Solver {
    return new Solver(assets.read('connect-four/solver.wasm'), assets.read('connect-four/ordering.bin'), tableBytes);
  }

  constructor(wasm: Uint8Array, weights: Uint8Array, tableBytes = TABLE_BYTES) {
    const module = new WebAssembly.Module(new Uint8Array(wasm));
    this.#core = new WebAssembly.Instance(module).exports as unknown as Core;
    new Uint8Array(this.#core.memory.buffer).set(weights, this.#core.weights());
    if (!this.#core.resetTable(Math.floor(tableBytes / PAGE_BYTES))) {
      throw new RangeError(`There is not enough memory for the solver's table of ${tableBytes / 1e6} MB`);
    }
  }

  get positionsVisited(): number {
    return this.#core.positionsVisited();
  }

  /** The score for the side to move. A good `guess` saves time. */
  score({ mover, filled, ply }: Position, guess = 0): number {
    let least = -((CELLS - ply) >> 1);
    let most = (CELLS + 1 - ply) >> 1;
    this.#core.allow(Infinity);
    for (let bar = guess; least < most;) {
      bar = Math.max(least, Math.min(most - 1, bar));
      const bound = this.#core.bound(mover, filled, bar);
      if (bound > bar) least = bound;
      else most = bound;
    }
    return least || 0;
  }

  /**
   * The first of `columns` that proves to keep the position's `score`. They take turns, with a budget that grows, so
   * a column that is hard to judge does not hold up one that is easy.
   */
  bestColumn(position: Position, score: number, columns: readonly number[]): number {
    const undecided = new Set(columns);
    for (let budget = FIRST_BUDGET; undecided.size > 0; budget *= 2) {
      for (const column of undecided) {
        const keeps = undecided.size === 1 || this.#keeps(position, column, score, budget);
        if (keeps) return column;
        if (keeps === false) undecided.delete(column);
      }
    }
    throw new RangeError('There is no column to choose from');
  }

  /** Every column that keeps the position's `score`. */
  bestColumns(position: Position, score: number): number[] {
    return openColumns(position).filter((column) => this.#keeps(position, column, score, Infinity));
  }

  /** Undefined if the budget runs out. */
  #keeps(position: Position, column: number, score: number, budget: number): boolean | undefined {
    if (winsAtOnce(position, column)) return true;
    if (score === immediateWinScore(position) && score > 0) return false;
    const { mover, filled } = play(position, column);
    this.#core.allow(budget);
    const bound = this.#core.bound(mover, filled, -score);
    return this.#core.isSpent() ? undefined : bound <= -score;
  }
}

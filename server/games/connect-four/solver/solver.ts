import type { Assets } from '../../../engine/game.ts';
import { CELLS, immediateWinScore, openColumns, play, winsAtOnce, type Position } from './position.ts';

/** What assembly/index.ts exports. */
interface Core {
  memory: WebAssembly.Memory;
  makeTable(pages: number): number;
  allow(budget: number): void;
  isSpent(): number;
  bound(mover: bigint, filled: bigint, bar: number): number;
  score(mover: bigint, filled: bigint, guess: number): number;
  movesAddress(): number;
  scoreMoves(length: number): number;
  positionsVisited(): number;
}

const PAGE_BYTES = 65_536;
const TABLE_BYTES = 64_000_000;
/** Positions to spend on each column at first, when looking for one that keeps a score. */
const FIRST_BUDGET = 20_000;
const utf8 = new TextEncoder();

/** Exact scores by search alone. */
export class Solver {
  readonly #core: Core;

  constructor(assets: Assets, tableBytes = TABLE_BYTES) {
    const module = new WebAssembly.Module(new Uint8Array(assets.read('connect-four/solver.wasm')));
    this.#core = new WebAssembly.Instance(module).exports as unknown as Core;
    if (!this.#core.makeTable(Math.floor(tableBytes / PAGE_BYTES))) {
      throw new RangeError(`There is not enough memory for the solver's table of ${tableBytes / 1e6} MB`);
    }
  }

  get positionsVisited(): number {
    return this.#core.positionsVisited();
  }

  /** The score for the side to move. A good `guess` saves time. */
  score({ mover, filled }: Position, guess = 0): number {
    this.#core.allow(Infinity);
    return this.#core.score(mover, filled, guess);
  }

  /**
   * The scores of games such as "4453", from `games[first]` on, with next to no cost outside the search. It stops at a
   * text that is no unfinished game of `shortest` moves or more, or once `budget` positions have been visited in all.
   */
  scoreRun(games: readonly string[], first: number, budget: number, shortest = 0): number[] {
    const core = this.#core;
    const text = new Uint8Array(core.memory.buffer, core.movesAddress(), CELLS);
    const scores: number[] = [];
    core.allow(budget);
    for (let moves = games[first]; moves !== undefined; moves = games[first + scores.length]) {
      if (moves.length < shortest || moves.length >= CELLS) break;
      const { read, written } = utf8.encodeInto(moves, text);
      const score = read === moves.length && written === read ? core.scoreMoves(written) : NaN;
      if (Number.isNaN(score)) break;
      scores.push(score);
    }
    return scores;
  }

  /**
   * The first of `columns` that proves to keep the position's `score`. They take turns, with a budget that grows, so
   * a column that is hard to judge does not hold up one that is easy.
   */
  bestColumn(position: Position, score: number, columns: readonly number[], firstBudget = FIRST_BUDGET): number {
    const undecided = new Set(columns);
    for (let budget = firstBudget; undecided.size > 0; budget *= 2) {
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

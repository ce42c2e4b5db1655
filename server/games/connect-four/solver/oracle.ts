import type { Assets } from '../../../engine/game.ts';
import { Book, LAST_REPLIED_PLY } from './book.ts';
import { canPlay, COLUMNS, immediateWinScore, play, winsAtOnce, type Position } from './position.ts';
import { Solver } from './solver.ts';

/** Exact answers: from the book where it has them, and by search where it has not. */
export class Oracle {
  readonly #book: Book;
  readonly #solver: Solver;

  constructor(book: Book, solver: Solver) {
    this.#book = book;
    this.#solver = solver;
  }

  get positionsVisited(): number {
    return this.#solver.positionsVisited;
  }

  score(position: Position, guess?: number): number {
    return this.#book.get(position)?.score ?? this.#solver.score(position, guess);
  }

  /** As `Solver.scoreRun`, but it stops at a game that the book may have. */
  scoreRun(games: readonly string[], first: number, budget: number): number[] {
    return this.#solver.scoreRun(games, first, budget, this.#book.isEmpty ? 0 : LAST_REPLIED_PLY + 1);
  }

  scoreColumns(position: Position): (number | null)[] {
    let guess = this.#book.get(position)?.score ?? 0;
    return COLUMNS.map((column) => {
      if (!canPlay(position, column)) return null;
      if (winsAtOnce(position, column)) return immediateWinScore(position);
      guess = 0 - this.score(play(position, column), -guess);
      return guess;
    });
  }

  /** One of the open `columns` that has the best score; the earlier in the list, the likelier. */
  bestColumn(position: Position, columns: readonly number[], firstBudget?: number): number {
    const entry = this.#book.get(position);
    const ready =
      columns.find((column) => winsAtOnce(position, column)) ??
      columns.find((column) => entry?.replies.includes(column));
    if (ready !== undefined) return ready;

    const score = this.score(position);
    const scoreInBook = (column: number) => this.#book.get(play(position, column))?.score;
    const unknown = columns.filter((column) => scoreInBook(column) === undefined);
    return (
      columns.find((column) => scoreInBook(column) === -score) ??
      this.#solver.bestColumn(position, score, unknown, firstBudget)
    );
  }
}

const loaded = new WeakMap<Assets, { withBook: Oracle; withoutBook: Oracle }>();

/** Loads the solver once for each thread's assets, so that its table stays warm from one question to the next. */
export function oracleFor(assets: Assets, usesBook = true): Oracle {
  let oracles = loaded.get(assets);
  if (!oracles) {
    const solver = new Solver(assets, assets.tableBytes);
    const book = new Book(assets.read('connect-four/book.bin'));
    oracles = { withBook: new Oracle(book, solver), withoutBook: new Oracle(new Book(), solver) };
    loaded.set(assets, oracles);
  }
  return usesBook ? oracles.withBook : oracles.withoutBook;
}

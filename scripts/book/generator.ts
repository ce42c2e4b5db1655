import type { Book } from '../../server/games/connect-four/solver/book.ts';
import {
  immediateWinScore,
  keyOf,
  openColumns,
  play,
  positionAfter,
  winsAtOnce,
  type Position,
} from '../../server/games/connect-four/solver/position.ts';
import type { Job, BookWorker } from './jobs.ts';

/** Neighbours in a list of positions share most of their search, so they go to one worker and its warm table. */
const BATCH_SIZE = 128;

export interface Plan {
  /** The moves that every line of the book starts with. */
  opening: string;
  lastScoredPly: number;
  lastRepliedPly: number;
}

/** Told after every batch; `done` includes what an earlier run did. */
export type Progress = (stage: string, done: number, total: number) => void;

interface Line {
  moves: string;
  position: Position;
}

function needsEntry(position: Position): boolean {
  return !openColumns(position).some((column) => winsAtOnce(position, column));
}

/** The distinct positions one ply on, bar those that are won already. */
function onward(lines: Line[], columnsOf: (position: Position) => number[] = openColumns): Line[] {
  const found = new Map<number, Line>();
  for (const { moves, position } of lines) {
    for (const column of columnsOf(position).filter((column) => !winsAtOnce(position, column))) {
      const next = play(position, column);
      const { key } = keyOf(next);
      if (!found.has(key)) found.set(key, { moves: moves + column, position: next });
    }
  }
  return [...found.values()];
}

/** Adds to a book whatever the plan asks for and the book lacks, so that a run can carry on where another stopped. */
export class Generator {
  readonly #book: Book;
  readonly #workers: BookWorker[];
  readonly #progress: Progress;

  constructor(book: Book, workers: BookWorker[], progress: Progress) {
    this.#book = book;
    this.#workers = workers;
    this.#progress = progress;
  }

  async complete({ opening, lastScoredPly, lastRepliedPly }: Plan): Promise<void> {
    const start = [{ moves: opening, position: positionAfter(opening) }];
    await this.#scoreAll(start, opening.length, lastScoredPly);

    // The perfect player is to move in `own`, and has just moved in `left`. It may play either colour.
    let own = start;
    let left = start;
    for (let ply = opening.length; ply <= lastRepliedPly; ply++) {
      own = own.filter(({ position }) => needsEntry(position));
      if (ply >= lastScoredPly) await this.#search(`Replies at ply ${ply}`, own, true);
      if (ply < lastRepliedPly) [own, left] = [onward(left), onward(own, (position) => this.#replies(position))];
    }
  }

  /** Searches the last ply only; each earlier one follows from the next. */
  async #scoreAll(lines: Line[], ply: number, lastPly: number): Promise<void> {
    const wanted = lines.filter(({ position }) => needsEntry(position));
    if (ply === lastPly) return this.#search(`Scores at ply ${ply}`, wanted, false);
    await this.#scoreAll(onward(lines), ply + 1, lastPly);
    for (const { position } of wanted) {
      const scores = openColumns(position).map((column) => this.#scoreOfColumn(position, column));
      this.#book.set(position, { score: Math.max(...scores), replies: [] });
    }
  }

  #scoreOfColumn(position: Position, column: number): number {
    const next = play(position, column);
    // The only positions without an entry are those with a win at once.
    return 0 - (this.#book.get(next)?.score ?? immediateWinScore(next));
  }

  #replies(position: Position): number[] {
    const entry = this.#book.get(position);
    if (entry?.replies.length) return entry.replies;
    return openColumns(position).filter((column) => this.#scoreOfColumn(position, column) === entry?.score);
  }

  async #search(stage: string, lines: Line[], wantsReplies: boolean): Promise<void> {
    const jobs = lines.flatMap(({ moves, position }): Job[] => {
      const entry = this.#book.get(position);
      if (entry && (!wantsReplies || entry.replies.length > 0)) return [];
      return [
        { moves, wantsReplies, score: entry?.score, guess: this.#book.get(positionAfter(moves.slice(0, -2)))?.score },
      ];
    });
    let done = lines.length - jobs.length;
    this.#progress(stage, done, lines.length);
    const work = async (worker: BookWorker) => {
      while (jobs.length > 0) {
        const batch = jobs.splice(0, BATCH_SIZE);
        const entries = await worker(batch);
        batch.forEach(({ moves }, index) => {
          const entry = entries[index];
          if (entry) this.#book.set(positionAfter(moves), entry);
        });
        done += batch.length;
        this.#progress(stage, done, lines.length);
      }
    };
    await Promise.all(this.#workers.map(work));
  }
}

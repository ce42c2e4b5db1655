import type { BookEntry } from '../../server/games/connect-four/solver/book.ts';
import { positionAfter } from '../../server/games/connect-four/solver/position.ts';
import type { Solver } from '../../server/games/connect-four/solver/solver.ts';

/** A position that the book lacks. */
export interface Job {
  moves: string;
  wantsReplies: boolean;
  /** If the book has it already. */
  score?: number;
  /** What the score is likely to be near. */
  guess?: number;
}

/** Does a batch of jobs, on this thread or another. */
export type BookWorker = (jobs: Job[]) => Promise<BookEntry[]>;

export function doJobs(solver: Solver, jobs: Job[]): BookEntry[] {
  return jobs.map((job) => {
    const position = positionAfter(job.moves);
    const score = job.score ?? solver.score(position, job.guess);
    return { score, replies: job.wantsReplies ? solver.bestColumns(position, score) : [] };
  });
}

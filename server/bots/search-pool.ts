import { Refusal } from '../../shared/errors.ts';
import type { Analysis } from '../../shared/games/index.ts';
import { limits } from '../../shared/limits.ts';
import { assets } from '../assets.ts';
import type { Choice, Dice, Tuning } from '../games/game.ts';
import { gameOf } from '../games/index.ts';
import { FairQueue } from '../fair-queue.ts';
import type { Searches } from './searches.ts';
import { chooseMove, type AnalysisTask, type MoveTask } from './tasks.ts';
import type { Job, Report } from './worker.ts';

/** Runs each job that it is given at once. Aborting ends the job's thread. */
export interface Threads {
  count: number;
  run(job: Job, signal: AbortSignal): Promise<Report>;
}

type Start = () => Promise<void>;

/** Most searches end sooner than a thread restarts and warms its table, so an unwanted one gets this long. */
const GRACE_MS = 500;

const busy = () => new Refusal('rate-limited', 'The computer has too much to think about. Try again in a moment.');
const cancelled = () => new Refusal('unavailable', 'The search was cancelled.');

/** Shares the threads out: moves before analyses, and one thread always kept from analyses, which can take seconds. */
export class SearchPool implements Searches {
  private readonly moves = new FairQueue<Start>();
  private readonly analyses = new FairQueue<Start>();
  private readonly running = { moves: 0, analyses: 0 };
  private readonly threads: Threads;
  private readonly dice: Dice;
  private readonly tuning: Tuning;

  constructor(threads: Threads, dice: Dice, tuning: Tuning = {}) {
    this.threads = threads;
    this.dice = dice;
    this.tuning = tuning;
  }

  get queued(): { moves: number; analyses: number } {
    return { moves: this.moves.size, analyses: this.analyses.size };
  }

  async choose(move: MoveTask, owner: string, signal: AbortSignal): Promise<Choice> {
    const context = { ...this.tuning, entropy: this.dice(2 ** 32) };
    if (!gameOf(move.game).bots?.searches(move.bot)) return chooseMove(move, { ...context, assets });
    if (this.moves.size >= limits.queuedSearches) throw busy();
    return (await this.queue(this.moves, owner, { move, context }, signal)) as Choice;
  }

  async analyse(analysis: AnalysisTask, owner: string, signal?: AbortSignal): Promise<Analysis> {
    const { analyses } = this;
    if (analyses.size >= limits.queuedAnalyses || analyses.sizeOf(owner) >= limits.analysesAtOncePerAddress)
      throw busy();
    return (await this.queue(analyses, owner, { analysis }, signal)) as Analysis;
  }

  private queue(queue: FairQueue<Start>, owner: string, job: Job, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(cancelled());
      const thread = new AbortController();
      let grace: NodeJS.Timeout | undefined;
      const cancel = () => {
        if (!queue.remove(owner, start)) grace = setTimeout(() => thread.abort(), GRACE_MS).unref();
        reject(cancelled());
      };
      const start = async () => {
        await this.threads.run(job, thread.signal).then((report) => {
          if ('value' in report) resolve(report.value);
          else reject(new Refusal(report.problem.code, report.problem.message));
        }, reject);
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
      };
      signal?.addEventListener('abort', cancel);
      queue.push(owner, start);
      this.fillThreads();
    });
  }

  private fillThreads(): void {
    const { running, threads } = this;
    while (running.moves + running.analyses < threads.count) {
      const kind = this.moves.size > 0 || running.analyses >= threads.count - 1 ? 'moves' : 'analyses';
      const start = this[kind].shift();
      if (!start) return;
      running[kind]++;
      void start().then(() => {
        running[kind]--;
        this.fillThreads();
      });
    }
  }
}

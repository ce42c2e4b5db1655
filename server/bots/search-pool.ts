import type { BuiltInId } from '../../shared/games/catalog.ts';
import type { Question, Analysis } from '../../shared/games/index.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { limits } from '../../shared/limits.ts';
import { because } from '../../shared/text/refuse.ts';
import { assets } from '../assets.ts';
import type { Choice, MoveTask } from '../engine/bots.ts';
import type { Dice, InstalledGame, SearchContext } from '../engine/game.ts';
import type { FairQueue } from '../fair-queue.ts';
import type { Searches } from './searches.ts';
import { Shares, type Start } from './shares.ts';
import type { Job, Report } from './worker.ts';

export type Tuning = Pick<SearchContext, 'alphaBeta' | 'cache'>;

/** Runs each job that it is given at once. Aborting ends the job's thread. Rejects if the thread fails. */
export interface Threads {
  count: number;
  run(job: Job, signal: AbortSignal): Promise<Report>;
}

/** Most searches end sooner than a thread restarts and warms its table, so an unwanted one gets this long. */
const GRACE_MS = 500;

const busy = () => new Refusal('rate-limited', because('computer-busy'));
const failed = () => new Refusal('unavailable', because('computer-failed'));
const cancelled = () => new Refusal('unavailable', because('search-cancelled'));

/** Queues searches for the threads. Bots' moves, slow analyses and quick ones each get a share of them. */
export class SearchPool implements Searches {
  private readonly shares: Shares;
  private readonly moves: FairQueue<Start>;
  private readonly slow: FairQueue<Start>;
  private readonly quick: FairQueue<Start>;
  private readonly threads: Threads;
  private readonly dice: Dice;
  private readonly tuning: Tuning;

  constructor(threads: Threads, dice: Dice, tuning: Tuning = {}) {
    this.shares = new Shares(threads.count);
    this.quick = this.shares.addKind();
    this.moves = this.shares.addKind();
    // They leave a thread for the other kinds.
    this.slow = this.shares.addKind(Math.max(threads.count - 1, 1));
    this.threads = threads;
    this.dice = dice;
    this.tuning = tuning;
  }

  get queued(): { moves: number; analyses: number } {
    return { moves: this.moves.size, analyses: this.slow.size + this.quick.size };
  }

  async choose(game: InstalledGame, move: MoveTask, owner: string, signal: AbortSignal): Promise<Choice> {
    const context = { ...this.tuning, entropy: this.dice(2 ** 32) };
    if (!game.builtIn?.bots?.[move.bot.kind] || game.builtIn.isQuickBot?.(move.bot)) {
      return game.runner.chooseMove(move, { ...context, assets });
    }
    if (this.moves.size >= limits.queuedSearches) throw busy();
    return (await this.queue(this.moves, owner, { game: game.id as BuiltInId, move, context }, signal)) as Choice;
  }

  async analyse(game: InstalledGame, question: Question, owner: string, signal?: AbortSignal): Promise<Analysis> {
    if (!game.builtIn) return game.runner.analyse(question, assets);
    const analyses = game.builtIn.analysis?.isSlow?.(question as never) ? this.slow : this.quick;
    const owned = this.slow.sizeOf(owner) + this.quick.sizeOf(owner);
    if (this.queued.analyses >= limits.queuedAnalyses || owned >= limits.analysesAtOncePerAddress) throw busy();
    return (await this.queue(analyses, owner, { game: game.id as BuiltInId, question }, signal)) as Analysis;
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
        const report = await this.threads.run(job, thread.signal).catch(() => undefined);
        if (!report) reject(failed());
        else if ('value' in report) resolve(report.value);
        else reject('bug' in report ? report.bug : new Refusal(report.problem.code, report.problem));
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
      };
      signal?.addEventListener('abort', cancel);
      queue.push(owner, start);
      this.shares.fill();
    });
  }
}

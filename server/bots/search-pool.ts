import type { BuiltInId } from '../../shared/games/catalogue.ts';
import type { Question, Analysis } from '../../shared/games/index.ts';
import { isSearchBot, searchLevelNames, type SearchBot } from '../../shared/games/search-bot.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { limits } from '../../shared/limits.ts';
import { because } from '../../shared/text/refuse.ts';
import { assets } from '../assets.ts';
import { HURRIED_MS, type Choice, type MoveTask } from '../engine/bots.ts';
import type { Dice } from '../engine/definition.ts';
import type { InstalledGame, SearchContext } from '../engine/game.ts';
import { allowanceOf } from '../engine/search/index.ts';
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

const LONGEST_THOUGHT_MS = allowanceOf({ level: searchLevelNames.length }).ms;
const SHORTEST_THOUGHT_MS = 2 * HURRIED_MS;
/** A plug-in's search that takes longer than this is stuck in the game's rules, and the next need not wait for it. */
const STUCK_MS = LONGEST_THOUGHT_MS + GRACE_MS;

const busy = () => new Refusal('rate-limited', because('computer-busy'));
const failed = () => new Refusal('unavailable', because('computer-failed'));
const cancelled = () => new Refusal('unavailable', because('search-cancelled'));

/** Queues searches for the threads. The search bot, other bots and each kind of analysis get a share of them. */
export class SearchPool implements Searches {
  private readonly shares: Shares;
  private readonly moves: FairQueue<Start>;
  private readonly treeSearches: FairQueue<Start>;
  private readonly treeSearchesAtOnce: number;
  private readonly slow: FairQueue<Start>;
  private readonly quick: FairQueue<Start>;
  private readonly pluginAnalyses: FairQueue<Start>;
  private readonly analyses: FairQueue<Start>[];
  private readonly threads: Threads;
  private readonly dice: Dice;
  private readonly tuning: Tuning;

  constructor(threads: Threads, dice: Dice, tuning: Tuning = {}) {
    this.shares = new Shares(threads.count);
    this.quick = this.shares.addKind();
    this.moves = this.shares.addKind();
    // They leave a thread for the other kinds.
    this.slow = this.shares.addKind(Math.max(threads.count - 1, 1));
    // A plug-in's search runs in a process, in place of a thread, and leaves one for the game's own bots.
    this.treeSearchesAtOnce = Math.max(Math.min(threads.count, limits.pluginProcesses) - 1, 1);
    this.treeSearches = this.shares.addKind(this.treeSearchesAtOnce);
    this.pluginAnalyses = this.shares.addKind(this.treeSearchesAtOnce);
    this.analyses = [this.quick, this.slow, this.pluginAnalyses];
    this.threads = threads;
    this.dice = dice;
    this.tuning = tuning;
  }

  get queued(): { moves: number; analyses: number } {
    const analyses = this.analyses.reduce((sum, { size }) => sum + size, 0);
    return { moves: this.moves.size + this.treeSearches.size, analyses };
  }

  async choose(game: InstalledGame, move: MoveTask, owner: string, signal: AbortSignal): Promise<Choice> {
    const context = { ...this.tuning, entropy: this.dice(2 ** 32) };
    if (isSearchBot(move.bot)) return this.searchTree(game, { ...move, bot: move.bot }, context, owner, signal);
    if (!game.builtIn?.bots?.[move.bot.kind] || game.builtIn.isQuickBot?.(move.bot)) {
      return game.runner.chooseMove(move, { ...context, assets });
    }
    if (this.moves.size >= limits.queuedSearches) throw busy();
    const job = { game: game.id as BuiltInId, move, context };
    return this.queue(this.moves, owner, (thread) => this.onThread<Choice>(job, thread), signal);
  }

  async analyse(game: InstalledGame, question: Question, owner: string, signal?: AbortSignal): Promise<Analysis> {
    const owned = this.analyses.reduce((sum, queue) => sum + queue.sizeOf(owner), 0);
    if (this.queued.analyses >= limits.queuedAnalyses || owned >= limits.analysesAtOncePerAddress) throw busy();
    if (!game.builtIn) {
      const inPlace = async () => game.runner.analyse(question, assets);
      return this.queue(this.pluginAnalyses, owner, inPlace, signal, STUCK_MS);
    }
    const analyses = game.builtIn.analysis?.isSlow?.(question as never) ? this.slow : this.quick;
    const job = { game: game.id as BuiltInId, question };
    return this.queue(analyses, owner, (thread) => this.onThread<Analysis>(job, thread), signal);
  }

  /** With a clock or a timer running, a search that is not done in time gives way to a hurried one, outside the queue. */
  private async searchTree(
    game: InstalledGame,
    task: MoveTask & { bot: SearchBot },
    context: Omit<SearchContext, 'assets'>,
    owner: string,
    signal: AbortSignal,
  ): Promise<Choice> {
    const { withinMs = Infinity } = task;
    const inPlace = async (thinkMs: number) => game.runner.chooseMove({ ...task, thinkMs }, { ...context, assets });
    if (task.moves.length === 1 || withinMs < 2 * SHORTEST_THOUGHT_MS) return inPlace(HURRIED_MS);
    if (this.treeSearches.size >= limits.queuedSearches) throw busy();

    const think = (thread: AbortSignal) => {
      const thinkMs = Math.min(this.timeFor(task.bot), withinMs / 2);
      const job = { game: game.id as BuiltInId, move: { ...task, thinkMs }, context };
      return game.builtIn ? this.onThread<Choice>(job, thread) : inPlace(thinkMs);
    };
    const late = new AbortController();
    const timer = withinMs < Infinity ? setTimeout(() => late.abort(), withinMs) : undefined;
    try {
      const unwanted = AbortSignal.any([signal, late.signal]);
      return await this.queue(this.treeSearches, owner, think, unwanted, game.builtIn ? undefined : STUCK_MS);
    } catch (error) {
      if (signal.aborted || !late.signal.aborted) throw error;
      return await inPlace(HURRIED_MS);
    } finally {
      clearTimeout(timer);
    }
  }

  /** The more searches wait, the less each thinks, so a crowd weakens the bot and does not hold up its rooms. */
  private timeFor(bot: SearchBot): number {
    const shareMs = LONGEST_THOUGHT_MS / (1 + this.treeSearches.size / this.treeSearchesAtOnce);
    // A seed asks for the same game each time, so its search is left to finish its count wherever it can.
    const levelMs = bot.seed === undefined ? allowanceOf(bot).ms : Infinity;
    return Math.max(Math.min(levelMs, shareMs), SHORTEST_THOUGHT_MS);
  }

  private async onThread<Value>(job: Job, signal: AbortSignal): Promise<Value> {
    const report = await this.threads.run(job, signal).catch(() => undefined);
    if (!report) throw failed();
    if ('value' in report) return report.value as Value;
    throw 'bug' in report ? report.bug : new Refusal(report.problem.code, report.problem);
  }

  /** After `longestTurnMs` the next search starts, whether or not this one has ended. */
  private queue<Value>(
    queue: FairQueue<Start>,
    owner: string,
    work: (thread: AbortSignal) => Promise<Value>,
    signal?: AbortSignal,
    longestTurnMs?: number,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(cancelled());
      const thread = new AbortController();
      let grace: NodeJS.Timeout | undefined;
      const cancel = () => {
        if (!queue.remove(owner, start)) grace = setTimeout(() => thread.abort(), GRACE_MS).unref();
        reject(cancelled());
      };
      const run = async (endTurn: () => void) => {
        const overrun = longestTurnMs === undefined ? undefined : setTimeout(endTurn, longestTurnMs).unref();
        await work(thread.signal).then(resolve, reject);
        clearTimeout(overrun);
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
        endTurn();
      };
      const start: Start = () => new Promise((endTurn) => void run(endTurn));
      signal?.addEventListener('abort', cancel);
      queue.push(owner, start);
      this.shares.fill();
    });
  }
}

import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { Call, Fault, Load, Result } from './messages.ts';
import { forkProcess, NEVER_LOADED, PluginProcess, type Job, type ProcessOwner } from './plugin-process.ts';

/** Time is counted in ticks, so a server that was itself held up, or asleep, does not blame a plug-in for it. */
const TICK_MS = 100;
/** How long other rooms wait behind a call, before they go on in another process. */
const PATIENCE_MS = 200;
const LOADING_MS = 60_000;
/** An idle process ends after this long, which frees its memory. */
const IDLE_MS = 10 * 60_000;

const failed = (): Result => ({ problem: { code: 'unavailable', ...because('computer-failed') } });

/**
 * Processes for calls that have one limit of time. The first does all the work while calls are quick. A call that is
 * slow keeps that process to itself until it ends or its time is up. Quick calls can always have one of the processes.
 */
export class Lane {
  private readonly processes: PluginProcess[] = [];
  /** Slow jobs that have made way, and wait for one of the other slow ones to end. */
  private backlog: Job[] = [];
  private ticking: NodeJS.Timeout | undefined;
  private size = 0;
  private readonly games: Load;
  private readonly limitMs: number;
  private readonly owner: ProcessOwner;
  private readonly fork: typeof forkProcess;

  constructor(games: Load, limitMs: number, lateFault: ProcessOwner['lateFault'], fork = forkProcess) {
    this.fork = fork;
    this.games = games;
    this.limitMs = limitMs;
    this.owner = { lateFault, answered: () => this.placeBacklog(), ended: (process, how) => this.bury(process, how) };
  }

  start(): PluginProcess {
    const process = new PluginProcess(this.fork(), this.games, this.owner);
    this.processes.push(process);
    this.ticking ??= setInterval(() => this.tick(), TICK_MS).unref();
    return process;
  }

  async run(call: Call): Promise<Result> {
    if (this.size >= limits.queuedPluginCalls)
      return { problem: { code: 'rate-limited', ...because('computer-busy') } };
    this.size++;
    const result = await new Promise<Result>((settle) => this.place({ call, settle }));
    this.size--;
    return result;
  }

  close(): void {
    clearInterval(this.ticking);
    for (const process of this.processes.splice(0)) process.end();
  }

  private place(job: Job): void {
    const living = this.processes.filter(({ isEnding }) => !isEnding);
    const taken = living.filter(({ kept }) => kept);
    if (job.isSlow && taken.length >= limits.pluginProcesses - 1) return void this.backlog.push(job);
    if (taken.length >= limits.pluginProcesses) this.makeWay(taken);
    (living.find(({ kept }) => !kept) ?? this.start()).add(job);
  }

  /** Ends the process whose job has run least. A call gives the same result each time, so that one can be made again. */
  private makeWay(taken: PluginProcess[]): void {
    const process = taken.reduce((least, each) => (each.ms < least.ms ? each : least));
    this.processes.splice(this.processes.indexOf(process), 1);
    process.end();
    const { kept, jobs } = process;
    if (kept && jobs.includes(kept)) this.backlog.push({ ...kept, isSlow: true });
  }

  private placeBacklog(): void {
    for (const job of this.backlog.splice(0)) this.place(job);
  }

  private tick(): void {
    for (const process of [...this.processes]) {
      process.ms += TICK_MS;
      const isWorking = process.isLoaded && process.jobs.length > 0;
      const mostMs = isWorking ? this.limitMs : process.isLoaded ? IDLE_MS : LOADING_MS;
      if (process.ms > mostMs || process.isHeldByTimer) process.end();
      else if (process.wasSeenTooSoon) process.look();
      else if (isWorking && !process.kept && process.ms > PATIENCE_MS)
        process.setAside().forEach((job) => this.place(job));
    }
    if (this.processes.length > 0) return;
    clearInterval(this.ticking);
    this.ticking = undefined;
  }

  /** The job that was running takes the blame, and the others are done elsewhere. */
  private bury(process: PluginProcess, how: string): void {
    if (!this.processes.includes(process)) return;
    this.processes.splice(this.processes.indexOf(process), 1);
    const { jobs, kept, sighting } = process;
    const [first, ...others] = jobs;
    if (first && !process.isLoaded) {
      this.owner.lateFault({ type: 'late-fault', fault: { method: 'import', message: NEVER_LOADED } });
      for (const job of jobs) job.settle(failed());
    } else if (first && process.isHeldByTimer) {
      const message = 'A timer of its own kept running, and held up other rooms.';
      this.owner.lateFault({ type: 'late-fault', fault: { method: 'setTimeout', message, stack: sighting?.stack } });
      if (first.wasHeldUp) first.settle(failed());
      else this.place({ ...first, wasHeldUp: true });
    } else if (first) {
      first.settle({ fault: this.faultIn(process, first.call, how) });
      if (!kept) for (const job of others) this.place(job);
    }
    this.placeBacklog();
  }

  private faultIn(process: PluginProcess, call: Call, how: string): Fault {
    const sighting = process.sighting?.id === call.id ? process.sighting : undefined;
    const message = process.sighting?.isOutOfMemory
      ? `It took more than ${limits.pluginMemoryBytes / 1024 / 1024} MB of memory.`
      : process.ms > this.limitMs
        ? `It had not finished after ${this.limitMs / 1000} seconds.`
        : `It ended its process, with ${how}.`;
    return { method: sighting?.method || call.name, message, stack: sighting?.stack };
  }
}

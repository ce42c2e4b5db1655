import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { limits } from '../../../shared/limits.ts';
import { builtFile } from '../../assets.ts';
import {
  WATCHDOG_PIPE,
  type Call,
  type Load,
  type Loaded,
  type Report,
  type Result,
  type Sighting,
} from './messages.ts';

export interface Job {
  call: Call;
  /** The first result counts, since a job that waited behind a slow one is given to another process too. */
  settle(result: Result): void;
  /** A plug-in's timer has held it up once already. */
  wasHeldUp?: boolean;
  /** It was stopped once to make way for others, so it is not given the last process again. */
  isSlow?: boolean;
}

export interface ProcessOwner {
  answered(process: PluginProcess): void;
  lateFault(report: Extract<Report, { type: 'late-fault' }>): void;
  ended(process: PluginProcess, how: string): void;
}

const MEGABYTE = 1024 * 1024;
export const NEVER_LOADED = 'The games cannot be loaded: one of them ends its process, or never finishes loading.';

/** A process that waits to be sent its games. */
export const forkProcess = (): ChildProcess =>
  fork(builtFile('server/plugins/sandbox/process.js'), {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe'],
    // Above the watchdog's limit, which can name the line. This one catches a slow leak.
    execArgv: [`--max-old-space-size=${(2 * limits.pluginMemoryBytes) / MEGABYTE}`],
  });

/** The server's end of one process that runs plug-ins. It does its jobs in order. */
export class PluginProcess {
  /** In the order of the games. Rejects if the process ends first. */
  readonly loaded: Promise<Loaded[]>;
  /** The first is the one that is running. */
  readonly jobs: Job[] = [];
  isLoaded = false;
  /** It has been told to end, and may not have yet. */
  isEnding = false;
  /** How long it has been loading, working on its first job, or idle. The owner counts it. */
  ms = 0;
  /** It is given no more work until it has none left. Its jobs are then another's too, all but `kept`. */
  kept: Job | undefined;
  sighting: Sighting | undefined;
  private readonly child: ChildProcess;
  private readonly watchdog: Socket;

  constructor(child: ChildProcess, games: Load, owner: ProcessOwner) {
    this.child = child;
    this.watchdog = (this.child.stdio[WATCHDOG_PIPE] as Socket).on('error', () => this.end());
    createInterface(this.watchdog)
      .on('line', (line) => (this.sighting = JSON.parse(line) as Sighting))
      .on('error', () => this.end());
    this.loaded = new Promise((resolve, reject) => {
      this.child.on('message', (report: Report) => {
        if (report.type === 'answer') this.takeAnswer(report.result, owner);
        else if (report.type === 'late-fault') owner.lateFault(report);
        else resolve(report.games);
      });
      this.child.on('error', () => this.end());
      this.child.on('close', (status, signal) => {
        reject(new Error(NEVER_LOADED));
        owner.ended(this, signal ?? `status ${status}`);
      });
    });
    this.child.send(games);
    this.loaded.then(
      () => this.begin(),
      () => this.end(),
    );
  }

  /** Its first job cannot begin, because one of the plug-ins' own timers is running. */
  get isHeldByTimer(): boolean {
    return this.kept !== undefined && this.sighting?.id === 0 && this.sighting.stack !== undefined;
  }

  /** The watchdog found nothing running, since a busy machine had not let the first job begin. */
  get wasSeenTooSoon(): boolean {
    return this.kept !== undefined && this.sighting?.id === 0 && this.sighting.stack === undefined;
  }

  add(job: Job): void {
    this.jobs.push(job);
    if (!this.isLoaded) return;
    if (this.jobs.length === 1) this.ms = 0;
    this.child.send(job.call);
  }

  /** Stops giving it work, has its stack looked at, and gives back the jobs that have not begun. */
  setAside(): Job[] {
    this.kept = this.jobs[0];
    this.child.send('withdraw');
    this.look();
    return this.jobs.slice(1);
  }

  /** Asks the watchdog for a sighting. */
  look(): void {
    this.sighting = undefined;
    this.watchdog.write('\n');
  }

  end(): void {
    this.isEnding = true;
    this.child.kill('SIGKILL');
  }

  private begin(): void {
    this.isLoaded = true;
    this.ms = 0;
    for (const { call } of this.jobs) this.child.send(call);
  }

  private takeAnswer(result: Result | undefined, owner: ProcessOwner): void {
    const job = this.jobs.shift();
    if (result) job?.settle(result);
    this.ms = 0;
    this.sighting = undefined;
    if (this.jobs.length === 0) this.kept = undefined;
    owner.answered(this);
  }
}

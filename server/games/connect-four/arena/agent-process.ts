import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import type { Duplex, Readable, Writable } from 'node:stream';
import { limits } from './limits.ts';
import { Fault } from './fault.ts';
import { reapOnDeath } from './reaper.ts';

const KEPT_OUTPUT = 2000;
const LONGEST_ANSWER = 1000;
const isWindows = process.platform === 'win32';
const running = new Set<AgentProcess>();

process.on('exit', () => running.forEach((each) => each.stop()));

/** A shell command answers on its standard output. A host has a descriptor of its own for that. */
export type Launch = { env: Record<string, string> } & ({ shell: string } | { program: string; args: string[] });

function start(launch: Launch): { child: ChildProcess; questions: Writable; answers: Readable; prints: Readable[] } {
  // A process group of its own, so that whatever the agent starts can be ended with it.
  const options = { detached: !isWindows, env: { ...process.env, ...launch.env } };
  if ('shell' in launch) {
    const child = spawn(launch.shell, { ...options, shell: true });
    return { child, questions: child.stdin, answers: child.stdout, prints: [child.stderr] };
  }
  const child = spawn(launch.program, launch.args, { ...options, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  const [, stdout, stderr, channel] = child.stdio as unknown as [null, Readable, Readable, Duplex];
  return { child, questions: channel, answers: channel, prints: [stdout, stderr] };
}

/** A program that answers a line with a line. Its first fault ends it, and is the answer from then on. */
export class AgentProcess {
  readonly #child: ChildProcess;
  readonly #questions: Writable;
  #waiting: { resolve(line: string): void; reject(fault: Fault): void } | undefined;
  #limit: { ms: number; timer: NodeJS.Timeout } | undefined;
  #fault: Fault | undefined;
  #unread = '';
  #output = '';
  #printed = 0;

  constructor(launch: Launch) {
    const { child, questions, answers, prints } = start(launch);
    this.#child = child;
    this.#questions = questions;
    running.add(this);
    AgentProcess.#tellReaper();
    answers.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    for (const stream of prints) stream.setEncoding('utf8').on('data', (text: string) => this.#keep(text));
    // A broken pipe means that the process has gone, which is reported with its last words.
    questions.on('error', () => undefined);
    child.on('error', ({ message }) => this.#fail('error', `could not be started (${message})`));
    child.on('exit', () => this.#kill());
    child.on('close', (code, signal) => {
      this.#fail('error', signal ? `was ended by ${signal}` : `exited with status ${code}`);
    });
  }

  static #tellReaper(): void {
    if (!isWindows) reapOnDeath([...running].flatMap((each) => each.#child.pid ?? []));
  }

  /** Sends `question`, if there is one, and waits for a line. Rejects with a `Fault`. */
  ask(question: string | undefined, withinMs: number): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#fault) return reject(this.#fault);
      if (question !== undefined) this.#questions.write(`${question}\n`);
      this.#waiting = { resolve, reject };
      this.#printed = 0;
      this.#allow(withinMs);
      if (this.#unread) this.#hear('');
    });
  }

  stop(): void {
    this.#fail('error', 'was stopped');
  }

  /** A new timer for each move would cost as much as the round trip. */
  #allow(ms: number): void {
    if (this.#limit?.ms === ms) return void this.#limit.timer.refresh();
    clearTimeout(this.#limit?.timer);
    const expire = (waiting: unknown) => {
      if (waiting && waiting === this.#waiting) this.#fail('timeout', `did not answer within ${Math.round(ms)} ms`);
    };
    // An answer that has come, but is not yet read, is in time.
    this.#limit = { ms, timer: setTimeout(() => setImmediate(expire, this.#waiting), ms) };
  }

  #hear(text: string): void {
    this.#unread = (this.#unread + text).trimStart();
    if (this.#unread.length > LONGEST_ANSWER) return this.#fail('error', 'flooded its output');
    const end = this.#unread.indexOf('\n');
    const waiting = this.#waiting;
    if (end < 0 || !waiting) return this.#count(text);
    const line = this.#unread.slice(0, end).trimEnd();
    this.#unread = this.#unread.slice(end + 1);
    this.#waiting = undefined;
    waiting.resolve(line);
  }

  #keep(text: string): void {
    this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
    this.#count(text);
  }

  #count(text: string): void {
    this.#printed += text.length;
    if (this.#printed <= limits.agentOutputPerMove) return;
    this.#output = '';
    this.#fail('error', 'flooded its output');
  }

  #fail(reason: Fault['reason'], message: string): void {
    if (this.#fault) return;
    this.#fault = new Fault(reason, message, this.#output.trimEnd());
    this.#kill();
    for (const stream of this.#child.stdio) stream?.destroy();
    clearTimeout(this.#limit?.timer);
    this.#waiting?.reject(this.#fault);
    this.#waiting = undefined;
  }

  #kill(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    AgentProcess.#tellReaper();
  }
}

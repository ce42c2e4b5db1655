import type { ChildProcess } from 'node:child_process';
import { forkProcess } from '../plugins/sandbox/plugin-process.ts';

/** So that starting the next does not slow the reload that took the last. */
const PAUSE_MS = 1000;

/** Keeps a process started for the next save, since starting one would be most of a reload. */
export class SpareProcess {
  private spare: ChildProcess | undefined;
  private next: NodeJS.Timeout | undefined;

  take(): ChildProcess {
    const taken = this.spare?.connected ? this.spare : forkProcess();
    this.spare = undefined;
    clearTimeout(this.next);
    this.next = setTimeout(() => (this.spare = forkProcess().on('error', () => undefined)), PAUSE_MS);
    return taken;
  }

  close(): void {
    clearTimeout(this.next);
    this.spare?.kill('SIGKILL');
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { cleanEnv } from '../../support/server.ts';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

async function runWith(stdout: 'inherit' | 'pipe', [program, ...args]: string[], { cwd, env }: RunOptions) {
  const child = spawn(program, args, { cwd, env: { ...cleanEnv, ...env }, stdio: ['ignore', stdout, 'inherit'] });
  const [[status], printed] = await Promise.all([once(child, 'close'), child.stdout ? text(child.stdout) : '']);
  if (status !== 0) throw new Error(`"${program} ${args.join(' ')}" failed with ${status}. ${printed}`);
  return printed.trim();
}

/** Runs a command to its end, showing what it prints. Throws if it fails. */
export const run = async (command: string[], options: RunOptions = {}) =>
  void (await runWith('inherit', command, options));

/** What a command prints. Throws if it fails. */
export const outputOf = (command: string[], options: RunOptions = {}) => runWith('pipe', command, options);

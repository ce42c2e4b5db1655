import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { PATIENCE_MS } from './eventually.ts';
import { temporaryFolder } from './folder.ts';
import { command } from './server.ts';

/** Node has no pseudo-terminals. Line editing, Ctrl-C and Ctrl-D are readline's work, which asks only for this. */
const POSE_AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=process.stderr.isTTY=true';

export interface CommandOptions {
  /** Has the command believe that a person is typing. */
  terminal?: boolean;
  /** Its working and home folder. */
  folder?: string;
  env?: Record<string, string>;
  /** In place of the one that is built here. */
  program?: string;
}

/** The built `parlour` command, running until it ends or the test does. `args` may be a line of plain words. */
export function startCommand(args: string | string[], options: CommandOptions = {}) {
  const folder = options.folder ?? temporaryFolder();
  const child = spawn(
    process.execPath,
    [
      ...(options.terminal ? ['--import', POSE_AS_TERMINAL] : []),
      options.program ?? command,
      ...(Array.isArray(args) ? args : (args.match(/\S+/g) ?? [])),
    ],
    { cwd: folder, env: { HOME: folder, LOCALAPPDATA: folder, PARLOUR_BOT_DELAY_MS: '0', ...options.env } },
  );
  const output = { stdout: '', stderr: '', both: '' };
  let seen = 0;
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      output.both += text;
      child.emit('output');
    });
  }
  // A command may end without reading all of its input.
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  onTestFinished(() => void child.kill('SIGKILL'));

  return {
    child,
    output,
    ended,
    type: (line: string) => void child.stdin.write(`${line}\n`),
    /** Waits for text that comes after whatever was last waited for, and gives all that came up to its end. */
    async sees(text: string): Promise<string> {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      for (;;) {
        const fresh = stripVTControlCharacters(output.both).slice(seen);
        if (fresh.includes(text)) {
          const through = fresh.slice(0, fresh.indexOf(text) + text.length);
          seen += through.length;
          return through;
        }
        await once(child, 'output', { signal }).catch(() => {
          throw new Error(`Never saw "${text}" in:\n${fresh}`);
        });
      }
    },
  };
}

/** Runs the command to its end on this input: bytes, text, or a list of lines. */
export function runCommand(
  args: string | string[],
  input: Uint8Array | string | string[] = '',
  options?: CommandOptions,
) {
  const { child, ended } = startCommand(args, options);
  child.stdin.end(Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input);
  return ended;
}

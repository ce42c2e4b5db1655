import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const command = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** The environment without any of Parlour's own settings, which a developer may have set. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(PARLOUR_|REDIS_URL$|PORT$|HOST$|LOG_LEVEL$)/.test(name)),
);

const stdio: StdioOptions = ['pipe', 'pipe', 'pipe', 'ipc'];
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** `parlour serve` as built, on a free loopback port, with rate limits off and a data folder of its own. */
export async function startServer(env: Record<string, string> = {}, nodeArgs: string[] = [], program = command) {
  const dataDir = env.PARLOUR_DATA_DIR ?? mkdtempSync(join(tmpdir(), 'parlour-'));
  const defaults = { PORT: '0', HOST: '127.0.0.1', PARLOUR_RATE_LIMITS: 'off', PARLOUR_BOT_DELAY_MS: '0' };
  let settings = { ...cleanEnv, ...defaults, PARLOUR_DATA_DIR: dataDir, ...env };
  let child: ChildProcess;
  let output = '';

  function launch(): Promise<string> {
    const from = output.length;
    const started = spawn(process.execPath, [...nodeArgs, program, 'serve'], { env: settings, stdio });
    running.add((child = started));
    return new Promise((resolve, reject) => {
      let url: string | undefined;
      const hear = (text: string) => {
        output += text;
        url ??= /On this computer: +(\S+)\n/.exec(output.slice(from))?.[1];
        if (url) resolve(url);
      };
      for (const stream of [started.stdout, started.stderr]) stream!.setEncoding('utf8').on('data', hear);
      started.on('close', (status) => {
        running.delete(started);
        reject(new Error(`The server exited with ${status}: ${output.slice(from)}`));
      });
    });
  }

  /** Resolves with the exit status. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const ending = child;
    if (running.has(ending)) await Promise.all([once(ending, 'close'), ending.kill(signal)]);
    return ending.exitCode;
  }

  function removeData() {
    if (!env.PARLOUR_DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
  }

  const url = await launch().catch((error: unknown) => {
    removeData();
    throw error;
  });
  settings.PORT = new URL(url).port;

  return {
    url,
    port: Number(settings.PORT),
    dataDir,
    kill,
    get pid() {
      return child.pid ?? 0;
    },
    /** All that it has printed. */
    get output() {
      return output;
    },
    /** For a `program` that takes messages. Resolves with its answer. */
    async ask(message: object): Promise<unknown> {
      child.send(message);
      return (await once(child, 'message'))[0];
    },
    /** On the same port and data, after `kill -9` if it is still running. */
    async restart(changes: Record<string, string> = {}) {
      await kill();
      settings = { ...settings, ...changes };
      await launch();
    },
    async stop() {
      await kill('SIGTERM');
      removeData();
    },
  };
}

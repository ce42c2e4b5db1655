import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../../../scripts/run.js';
import { cleanEnv } from '../../support/server.ts';
import { childrenCpuUs } from './children.ts';

export interface Program {
  /** From the project's folder. */
  script: string;
  args?: string[];
  nodeArgs?: string[];
  env?: Record<string, string>;
}

/** CPU is user and system time on all threads and, on Linux, in child processes. `heap` includes buffers. Sizes are in bytes. */
interface Reading {
  cpuUs: number;
  /** How long the main thread has not been free to serve, waits for the disk included. */
  busyMs: number;
  sent: number;
  /** To disk, as the system counts it. */
  written: number;
  rss: number;
  peakRss: number;
  heap: number;
  sockets: number;
}

export interface Server {
  port: number;
  startUpMs: number;
  /** With `collect`, after collecting garbage. */
  read(collect?: boolean): Promise<Reading>;
}

/** Inside the project, since the system's temporary folder is often in memory, where a sync is free. */
export async function withFolder<Value>(use: (folder: string) => Promise<Value> | Value): Promise<Value> {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', 'bench-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  try {
    return await use(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Runs a server on a free loopback port for as long as `use` takes. */
export async function withServer<Value>(
  program: Program,
  use: (server: Server) => Promise<Value>,
  folder?: string,
): Promise<Value> {
  if (!folder) return withFolder((fresh) => withServer(program, use, fresh));
  const { script, args = [], nodeArgs = [], env } = program;
  const started = performance.now();
  const child = fork(resolve(root, script), args, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...nodeArgs],
    env: {
      ...cleanEnv,
      NODE_ENV: 'production',
      DATA_DIR: folder,
      PARLOUR_DATA_DIR: folder,
      BENCH_PID: String(process.pid),
      ...env,
    },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(([status]) => Promise.reject(new Error(`${script} exited with ${status}.`)));
  const listening = new Promise<number>((resolve) => {
    child.stdout?.on('data', (text: Buffer) => {
      const port = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(String(text))?.[1];
      if (port) resolve(Number(port));
    });
  });

  async function read(collect = false): Promise<Reading> {
    child.send({ collect });
    const [reading] = (await once(child, 'message')) as [Reading];
    return { ...reading, cpuUs: reading.cpuUs + childrenCpuUs(Number(child.pid)) };
  }

  try {
    return await Promise.race([
      died,
      listening.then((port) => use({ port, startUpMs: performance.now() - started, read })),
    ]);
  } finally {
    if (child.connected) child.disconnect();
    await exited;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { closeHttpConnections } from './clients/post.ts';
import type { Table } from './clients/table.ts';
import type { Server } from './servers/launch.ts';
import { quantile } from './statistics.ts';

const AT_ONCE = 40;
const PATIENCE_MS = 60_000;

/** A few at a time, so that the server's queue of new connections never overflows. */
export async function makeMany<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let index = next++; index < count; index = next++) items[index] = await make(index);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  closeHttpConnections();
  return items;
}

interface Pace {
  seconds: number;
  /** Over all tables, at random moments. Without it each table moves as soon as it can. */
  perSecond?: number;
}

/** Gives each move's latency in milliseconds. */
export async function play(tables: Table[], { seconds, perSecond }: Pace): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  const end = start + seconds * 1000;
  const gap = perSecond ? (1000 * tables.length) / perSecond : 0;

  async function playAt(table: Table): Promise<void> {
    for (let due = start + gap * Math.random(); due < end; due += gap * (0.5 + Math.random())) {
      await table.ready();
      if (due > performance.now()) await sleep(due - performance.now());
      const sent = performance.now();
      if (sent >= end) return;
      await table.move();
      latencies.push(performance.now() - sent);
    }
  }

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A move was never answered.')), seconds * 1000 + PATIENCE_MS);
    void Promise.all(tables.map(playAt))
      .then(() => resolve(latencies), reject)
      .finally(() => clearTimeout(timer));
  });
}

export type Sample = Awaited<ReturnType<typeof measure>>;

/** What it costs the server to start the next match is shared among the moves. */
export async function measure(server: Server, tables: Table[], pace: Pace) {
  const before = await server.read();
  const [start, ownBefore] = [performance.now(), process.cpuUsage()];
  const latencies = await play(tables, pace);
  const [elapsedMs, own] = [performance.now() - start, process.cpuUsage(ownBefore)];
  const after = await server.read();
  const moves = latencies.length;
  return {
    cpuUs: (after.cpuUs - before.cpuUs) / moves,
    generatorUs: (own.user + own.system) / moves,
    perSecond: (1000 * moves) / elapsedMs,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    bytes: (after.sent - before.sent) / moves,
    rss: after.rss,
  };
}

/** Measures every case once a round, starting one further on each time, so that drift falls on all alike. */
export async function alternate<Case, Result>(rounds: number, cases: Case[], run: (each: Case) => Promise<Result>) {
  const results = cases.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    if (process.stderr.isTTY) process.stderr.write(`Round ${round + 1} of ${rounds}\r`);
    for (let step = 0; step < cases.length; step++) {
      const index = (round + step) % cases.length;
      results[index].push(await run(cases[index]));
    }
  }
  return results;
}

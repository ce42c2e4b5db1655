import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { openParlourTable } from '../clients/parlour.ts';
import { alternate, makeMany, measure, play } from '../load.ts';
import type { Options } from '../options.ts';
import { MIB, printTable, printTarget, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';

/** Four moves a second in each room, far within every rate limit. */
const ROOMS = 50;
const PER_SECOND = 200;
const SPARE_SECONDS = 60;

const titles = {
  perfect: 'Fifty rooms playing perfect',
  intents: 'A flood of intents',
  joins: 'A flood of joins',
  analyses: 'A flood of analyses',
  saves: 'A flood of costly save files',
  oversized: 'A flood of oversized messages',
};

type Neighbour = keyof typeof titles;

/** Runs `use` while the neighbour is at work, and adds how many moves or messages a second the neighbour sent. */
async function beside<Value>(neighbour: Neighbour, { port }: Server, seconds: number, use: () => Promise<Value>) {
  const child = fork(new URL('../clients/neighbour.ts', import.meta.url), [
    neighbour,
    String(port),
    String(seconds + SPARE_SECONDS),
  ]);
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`The neighbour "${neighbour}" stopped early.`)));
  const hear = async (): Promise<number> => (await Promise.race([died, once(child, 'message')]))[0];
  try {
    await hear();
    // It stands for another machine, so it should not take a core from the server or the players.
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    const start = performance.now();
    const value = await Promise.race([died, use()]);
    child.send('count');
    return { ...value, sent: (1000 * (await hear())) / (performance.now() - start) };
  } finally {
    if (child.connected) child.disconnect();
    await exited;
  }
}

function measureRound(neighbour: Neighbour, options: Options) {
  const isFlood = neighbour !== 'perfect';
  const env: Record<string, string> = isFlood ? { PARLOUR_RATE_LIMITS: 'on' } : { PARLOUR_BOT_DELAY_MS: '0' };
  const pace = { seconds: options.seconds, perSecond: PER_SECOND };
  return withServer(parlour(options, env), async (server) => {
    // The neighbour is at 127.0.0.1. Linux answers at all of 127.0.0.0/8; macOS needs an alias for each address.
    const from = (room: number) => (isFlood ? `127.0.0.${2 + room}` : undefined);
    const tables = await makeMany(ROOMS, (room) => openParlourTable({ port: server.port, from: from(room) }));
    await play(tables, { seconds: options.warmUp, perSecond: 5 * PER_SECOND });
    const alone = await measure(server, tables, pace);
    const { p50, p99, rss, sent } = await beside(neighbour, server, pace.seconds, () => measure(server, tables, pace));
    return { aloneP50: alone.p50, p50, aloneP99: alone.p99, p99, aloneRss: alone.rss / MIB, rss: rss / MIB, sent };
  });
}

/** Whether people's moves are slowed by what else the server is asked to do. */
export async function testFairness(options: Options): Promise<void> {
  const { neighbours, rounds } = options;
  const results = await alternate(rounds, neighbours, (neighbour) => measureRound(neighbour, options));
  const keys = ['sent', 'aloneP50', 'p50', 'aloneP99', 'p99', 'aloneRss', 'rss'] as const;
  printTable(
    `Moves in ${ROOMS} rooms of people, alone and then beside a neighbour`,
    [
      'Neighbour',
      'It sends a second',
      'p50 ms alone',
      'beside',
      'p99 ms alone',
      'beside',
      'Resident MiB alone',
      'beside',
    ],
    neighbours.map((neighbour, at) => [titles[neighbour], ...keys.map((key) => spread(column(results[at], key)))]),
  );
  for (const [at, neighbour] of neighbours.entries()) {
    const name = titles[neighbour].toLowerCase();
    printTarget(`p50 beside ${name}`, medianOf(results[at], 'p50'), medianOf(results[at], 'aloneP50'), 2);
    printTarget(`p99 beside ${name}`, medianOf(results[at], 'p99'), medianOf(results[at], 'aloneP99'), 2);
  }
}

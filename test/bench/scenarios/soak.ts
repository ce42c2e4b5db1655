import { openParlourTable } from '../clients/parlour.ts';
import { makeMany, measure } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, MIB, printTable, printTarget, printVerdict } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { medianOf } from '../statistics.ts';

const SECONDS_PER_MOVE = 4;
const CHATS_PER_MOVE = 0.05;
const STRETCHES = 20;
/** A node keeps up if it makes this share of the moves that are due, and answers nearly all within a second. */
const KEEPS_UP = { share: 0.95, p99: 1000 };
const SPARE_FILES = 200;
/** Memory has levelled off if the last quarter of the run is within this of the quarter before. */
const LEVELLED = 1.05;

/** Node raises its own limit as far as it may, and the server's is the same. */
function requireFiles(needed: number): void {
  const { userLimits } = process.report.getReport() as { userLimits?: { open_files: { soft: number | string } } };
  const limit = Number(userLimits?.open_files.soft);
  if (limit < needed)
    throw new Error(`The soak needs ${needed} open files, but the limit is ${limit}. Raise "ulimit -n".`);
}

/** Players who also chat. A table that fails is counted and stops, and the others play on. */
async function openTable(server: Server, errors: string[]) {
  const table = await openParlourTable(server);
  let failed = false;
  async function attempt(step: () => Promise<void>): Promise<void> {
    try {
      if (!failed) await step();
    } catch (error) {
      failed = true;
      errors.push(String(error));
    }
  }
  return {
    ready: () =>
      attempt(async () => {
        await table.ready();
        if (Math.random() < CHATS_PER_MOVE) await table.act({ type: 'chat', text: 'I did not see that coming.' });
      }),
    move: () => attempt(table.move),
    close: table.close,
    hasFailed: () => failed,
  };
}

/** Many people on one node, for a long time. */
export async function soak(options: Options): Promise<void> {
  const { players, minutes } = options;
  requireFiles(players + SPARE_FILES);
  const errors: string[] = [];
  const stretches = await withServer(parlour(options), async (server) => {
    const tables = await makeMany(Math.ceil(players / 2), () => openTable(server, errors));
    const samples = [];
    while (samples.length < STRETCHES) {
      const working = tables.filter((table) => !table.hasFailed());
      const pace = { seconds: (60 * minutes) / STRETCHES, perSecond: working.length / SECONDS_PER_MOVE };
      const sample = await measure(server, working, pace);
      const { rss, heap, sockets } = await server.read();
      samples.push({ ...sample, sockets, errors: errors.length, rss: rss / MIB, heap: heap / MIB });
      console.error(
        `${samples.length} of ${STRETCHES}: p99 ${figure(sample.p99)} ms, ${figure(rss / MIB)} MiB, ${errors.length} errors`,
      );
    }
    return samples;
  });

  const keys = ['sockets', 'perSecond', 'p50', 'p99', 'cpuUs', 'rss', 'heap', 'errors'] as const;
  printTable(
    `${figure(players)} players, a move in each room about every ${SECONDS_PER_MOVE} s`,
    [
      'Minute',
      'Sockets',
      'Moves a second',
      'p50 ms',
      'p99 ms',
      'CPU µs per move',
      'Resident MiB',
      'Heap MiB',
      'Errors',
    ],
    stretches.map((each, at) => [figure(((at + 1) * minutes) / STRETCHES), ...keys.map((key) => figure(each[key]))]),
  );
  printVerdict(errors.length === 0, `no errors: ${[errors.length, ...new Set(errors)].slice(0, 5).join('; ')}`);
  const [made, due, p99] = [
    medianOf(stretches, 'perSecond'),
    players / 2 / SECONDS_PER_MOVE,
    medianOf(stretches, 'p99'),
  ];
  printVerdict(
    made >= KEEPS_UP.share * due && p99 <= KEEPS_UP.p99,
    `it keeps up: ${figure(made)} of ${figure(due)} moves a second, with a p99 of ${figure(p99)} ms`,
  );
  const [third, last] = [2, 3].map((quarter) =>
    medianOf(stretches.slice((quarter * STRETCHES) / 4).slice(0, STRETCHES / 4), 'rss'),
  );
  printTarget('resident MiB in the last quarter against the third', last, third, LEVELLED);
}

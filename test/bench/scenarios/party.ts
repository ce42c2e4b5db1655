import { openParlourTable } from '../clients/parlour.ts';
import { alternate, makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { LEVEL, printRatio, printTable, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column } from '../statistics.ts';

const SIZES = [30, 8];
/** In all the rooms of either size. */
const PLAYERS = 240;

async function handIn(server: Server, size: number, { warmUp, seconds }: Options) {
  const names = Array.from({ length: size }, (_, seat) => `Player ${seat}`);
  const lobby = [{ type: 'set-options' as const, options: { pace: 'untimed' as const } }];
  const tables = await makeMany(PLAYERS / size, () => openParlourTable(server, { game: 'last-laugh', names, lobby }));

  /** One room after another, so that none shares a commit with another. Starting afresh is not counted. */
  async function repeatFor(length: number) {
    const total = { cpuUs: 0, bytes: 0, answers: 0 };
    for (const end = performance.now() + length * 1000; performance.now() < end; total.answers += PLAYERS) {
      const before = await server.read();
      for (const table of tables)
        await table.moveAtOnce((seat) => ({ type: 'answer', text: `A very small horse, number ${seat}` }));
      const after = await server.read();
      total.cpuUs += after.cpuUs - before.cpuUs;
      total.bytes += after.sent - before.sent;
      for (const table of tables) for (const type of ['end-match', 'start'] as const) await table.act({ type });
    }
    return { cpuUs: total.cpuUs / total.answers, bytes: total.bytes / total.answers };
  }

  await repeatFor(warmUp);
  return repeatFor(seconds);
}

/** Whether an answer in Last Laugh costs more when 30 players hand in at once than when 8 do. */
export async function growParty(options: Options): Promise<void> {
  const results = await alternate(options.rounds, SIZES, (size) =>
    withServer(parlour(options), (server) => handIn(server, size, options)),
  );
  printTable(
    'An answer in Last Laugh, when a whole room hands in at once',
    ['Players', 'Server CPU µs', 'Bytes sent'],
    SIZES.map((size, at) => [String(size), spread(column(results[at], 'cpuUs')), spread(column(results[at], 'bytes'))]),
  );
  const [many, few] = results;
  const ratios = many.map(({ cpuUs }, round) => cpuUs / few[round].cpuUs);
  printRatio('an answer among 30 players against one among 8', ratios, LEVEL);
}

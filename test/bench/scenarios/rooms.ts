import { openParlourTable } from '../clients/parlour.ts';
import { alternate, makeMany, measure, play } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, LEVEL, printTable, printTarget, spread } from '../report.ts';
import { withServer } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';

/** Whether a move costs more among ten times the rooms. */
export async function growRooms(options: Options): Promise<void> {
  const counts = [options.rooms, 10 * options.rooms];
  const results = await alternate(options.rounds, counts, (count) =>
    withServer(parlour(options), async (server) => {
      const tables = await makeMany(count, () => openParlourTable(server));
      await play(tables, { seconds: options.warmUp });
      const saturated = await measure(server, tables, { seconds: options.seconds });
      const paced = await measure(server, tables, { seconds: options.seconds, perSecond: 1000 });
      return { saturated: saturated.cpuUs, paced: paced.cpuUs };
    }),
  );
  const paces = ['saturated', 'paced'] as const;
  printTable(
    'Server CPU µs per move as rooms grow',
    ['Rooms', 'Saturated', 'Paced at 1,000 moves a second'],
    counts.map((count, at) => [figure(count), ...paces.map((pace) => spread(column(results[at], pace)))]),
  );
  const [few, many] = results;
  for (const pace of paces)
    printTarget(`${pace} CPU with ten times the rooms`, medianOf(many, pace), medianOf(few, pace), LEVEL);
}

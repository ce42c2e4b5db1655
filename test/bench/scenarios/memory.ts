import { alternate, makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, KIB, printTable, printTarget, spread } from '../report.ts';
import { withServer } from '../servers/launch.ts';
import { column, medianOf } from '../statistics.ts';
import { prepareSystems } from '../systems.ts';

const MOVES = 6;

/** What each further room costs, a few moves into a match with both players connected. */
export async function compareMemory(options: Options): Promise<void> {
  const systems = prepareSystems(options);
  // Enough rooms that what grows only once, such as the young heap and SQLite's cache, hardly counts.
  const [first, added] = [5 * options.rooms, 20 * options.rooms];
  const results = await alternate(options.rounds, systems, ({ program, open }) =>
    withServer(program, async (server) => {
      async function openAndPlay(): Promise<void> {
        const table = await open(server);
        for (let move = 0; move < MOVES; move++) await table.move();
      }
      await makeMany(first, openAndPlay);
      const before = await server.read(true);
      await makeMany(added, openAndPlay);
      const after = await server.read(true);
      return { heap: (after.heap - before.heap) / added / KIB, rss: (after.rss - before.rss) / added / KIB };
    }),
  );
  printTable(
    `KiB per idle connected room, over ${figure(added)} rooms, after collecting garbage`,
    ['System', 'Heap and buffers', 'Resident'],
    systems.map(({ title }, at) => [title, spread(column(results[at], 'heap')), spread(column(results[at], 'rss'))]),
  );
  const [ours, theirs] = (['parlour', 'boardgame'] as const).map((id) => results[options.systems.indexOf(id)]);
  if (!ours || !theirs) return;
  printTarget('heap per idle room against boardgame.io', medianOf(ours, 'heap'), medianOf(theirs, 'heap'), 1);
  printTarget('resident memory per idle room against boardgame.io', medianOf(ours, 'rss'), medianOf(theirs, 'rss'), 1);
}

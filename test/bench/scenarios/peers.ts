import { writeChart } from '../chart.ts';
import { timeDiskSyncs } from '../disk.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { figuresOf, measurePaces, paces, printPaces, ratiosOf } from '../paces.ts';
import { figure, hardware, printRatio, printTable, spread } from '../report.ts';
import { median, quantile } from '../statistics.ts';
import { prepareSystems } from '../systems.ts';

/** The most that Parlour may take, as a multiple of another system. `earlier` is taken to be release 2.0. */
const targets = [
  { peer: 'earlier', pace: 'saturated', key: 'cpuUs', name: 'CPU', most: 0.6 },
  { peer: 'earlier', pace: 'paced', key: 'cpuUs', name: 'CPU', most: 0.6 },
  // The matches are random, so equal protocols differ by up to a hundredth.
  { peer: 'earlier', pace: 'saturated', key: 'bytes', name: 'bytes', most: 1.01 },
  { peer: 'boardgame', pace: 'paced', key: 'cpuUs', name: 'CPU', most: 1 },
] as const;

/** The same Connect Four on each system. */
export async function comparePeers(options: Options): Promise<void> {
  const { rounds, rooms } = options;
  const systems = prepareSystems(options);
  const syncs: number[] = [];
  const results = await alternate(rounds, systems, async ({ program, open }) => {
    syncs.push(...(await timeDiskSyncs()));
    return measurePaces(program, open, options);
  });
  printPaces(systems, results, options);
  console.log(`A disk sync takes ${figure(median(syncs))} ms (p99 ${figure(quantile(syncs, 0.99))} ms).\n`);

  const ours = options.systems.indexOf('parlour');
  const others = ours < 0 ? [] : [...systems.entries()].filter(([at]) => at !== ours);
  printTable(
    "Parlour's CPU per move as a multiple of each",
    ['System', ...options.paces],
    others.map(([at, { title }]) => [
      title,
      ...options.paces.map((pace) => spread(ratiosOf(results[ours], results[at], pace))),
    ]),
  );
  for (const { peer, pace, key, name, most } of targets) {
    const [at, { title } = {}] = others.find(([each]) => options.systems[each] === peer) ?? [];
    if (at === undefined || !options.paces.includes(pace)) continue;
    printRatio(`${pace} ${name} against ${title}`, ratiosOf(results[ours], results[at], pace, key), most);
  }

  if (!options.chart) return;
  const panels = options.paces.map((pace) => ({
    title: `Server CPU µs per move, ${paces[pace].title} (less is better)`,
    bars: systems.map(({ title }, at) => ({
      label: title,
      values: figuresOf(results[at], pace, 'cpuUs'),
      isOurs: at === ours,
    })),
  }));
  writeChart(panels, [
    `Connect Four in ${rooms} rooms. Medians of ${rounds} rounds, with the least and the greatest.`,
    hardware(),
  ]);
}

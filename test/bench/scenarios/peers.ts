import { writeChart } from '../chart.ts';
import { timeDiskSyncs } from '../disk.ts';
import { alternate, makeMany, measure, play, type Sample } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, hardware, printTable, printTarget, spread } from '../report.ts';
import { withServer } from '../servers/launch.ts';
import { column, median, medianOf, quantile } from '../statistics.ts';
import { prepareSystems } from '../systems.ts';

const paces = {
  saturated: { title: 'saturated', perSecond: undefined },
  paced: { title: 'paced at 1,000 moves a second', perSecond: 1000 },
};

const headings = {
  cpuUs: 'Server CPU µs per move',
  perSecond: 'Moves a second',
  p50: 'p50 ms',
  p99: 'p99 ms',
  bytes: 'Bytes sent per move',
  generatorUs: 'Generator CPU µs per move',
};

/** The same Connect Four on each system. */
export async function comparePeers(options: Options): Promise<void> {
  const { rounds, rooms, seconds, warmUp } = options;
  const systems = prepareSystems(options);
  const syncs: number[] = [];
  const results = await alternate(rounds, systems, async ({ program, open }) => {
    syncs.push(...(await timeDiskSyncs()));
    return withServer(program, async (server) => {
      const tables = await makeMany(rooms, () => open(server));
      await play(tables, { seconds: warmUp });
      const samples: Record<string, Sample> = {};
      for (const pace of options.paces) samples[pace] = await measure(server, tables, { seconds, ...paces[pace] });
      return samples;
    });
  });
  const samplesAt = (index: number, pace: string) => results[index].map((round) => round[pace]);

  for (const pace of options.paces) {
    const keys = Object.keys(headings) as (keyof typeof headings)[];
    const rows = systems.map(({ title }, at) => [
      title,
      ...keys.map((key) => spread(column(samplesAt(at, pace), key))),
    ]);
    printTable(`${rooms} rooms, ${paces[pace].title}`, ['System', ...Object.values(headings)], rows);
  }
  console.log(`A disk sync takes ${figure(median(syncs))} ms (p99 ${figure(quantile(syncs, 0.99))} ms).\n`);

  function judge(
    name: string,
    pace: Options['paces'][0],
    key: keyof Sample,
    peer: Options['systems'][0],
    most: number,
    extra = 0,
  ) {
    const [ours, theirs] = [options.systems.indexOf('parlour'), options.systems.indexOf(peer)];
    if (ours < 0 || theirs < 0 || !options.paces.includes(pace)) return;
    printTarget(name, medianOf(samplesAt(ours, pace), key), medianOf(samplesAt(theirs, pace), key) + extra, most);
  }
  judge('saturated CPU against Colyseus', 'saturated', 'cpuUs', 'colyseus', 1.15);
  judge('saturated CPU against boardgame.io in memory', 'saturated', 'cpuUs', 'boardgame', 0.25);
  judge('saturated CPU against boardgame.io on flat files', 'saturated', 'cpuUs', 'boardgame-files', 0.1);
  judge('paced CPU against boardgame.io in memory', 'paced', 'cpuUs', 'boardgame', 1);
  judge("paced p99 against boardgame.io's plus two disk syncs", 'paced', 'p99', 'boardgame', 1, 2 * median(syncs));

  if (!options.chart) return;
  const panels = options.paces.map((pace) => ({
    title: `Server CPU µs per move, ${paces[pace].title} (less is better)`,
    bars: systems.map(({ title }, at) => ({
      label: title,
      values: column(samplesAt(at, pace), 'cpuUs'),
      isOurs: options.systems[at] === 'parlour',
    })),
  }));
  writeChart(panels, [
    `Connect Four in ${rooms} rooms. Medians of ${rounds} rounds, with the least and the greatest.`,
    hardware(),
  ]);
}

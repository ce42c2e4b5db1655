import type { Table } from './clients/table.ts';
import { makeMany, measure, play, type Sample } from './load.ts';
import type { Options } from './options.ts';
import { printTable, spread } from './report.ts';
import { withServer, type Program, type Server } from './servers/launch.ts';
import { column } from './statistics.ts';

export const paces = {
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

/** A sample for each pace. */
type Round = Record<string, Sample>;

/** Starts a server, fills it with rooms, warms it up and measures each pace. */
export const measurePaces = (program: Program, open: (server: Server) => Promise<Table>, options: Options) =>
  withServer(program, async (server) => {
    const tables = await makeMany(options.rooms, () => open(server));
    await play(tables, { seconds: options.warmUp });
    const round: Round = {};
    for (const pace of options.paces)
      round[pace] = await measure(server, tables, { seconds: options.seconds, ...paces[pace] });
    return round;
  });

export const figuresOf = (rounds: Round[], pace: string, key: keyof Sample) =>
  column(
    rounds.map((round) => round[pace]),
    key,
  );

/** The machine's speed drifts, so each ratio is taken within a round. */
export const ratiosOf = (rounds: Round[], against: Round[], pace: string, key: keyof Sample = 'cpuUs') =>
  rounds.map((round, at) => round[pace][key] / against[at][pace][key]);

export function printPaces(cases: { title: string }[], results: Round[][], options: Options): void {
  const keys = Object.keys(headings) as (keyof typeof headings)[];
  for (const pace of options.paces) {
    const rows = cases.map(({ title }, at) => [title, ...keys.map((key) => spread(figuresOf(results[at], pace, key)))]);
    printTable(`${options.rooms} rooms, ${paces[pace].title}`, ['System', ...Object.values(headings)], rows);
  }
}

import { act, catchUp, gather, pairsOf, playMoves, resignAll, TABLES } from '../clients/crowd.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { printRatio, printTable, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { column, median } from '../statistics.ts';
import { releases } from '../systems.ts';

const ROUNDS = 10;
const PLIES = 6;
/** Against release 2.0. */
const MOST_BLOCKED = 0.5;

async function playTournament(server: Server) {
  const people = await gather(server, 2 * TABLES);
  const blocks: number[] = [];
  while (blocks.length < ROUNDS) {
    await catchUp(people);
    const before = await server.read();
    await act(
      people[0],
      blocks.length === 0 ? { type: 'start-tournament', format: 'swiss', rounds: ROUNDS } : { type: 'next-round' },
    );
    blocks.push((await server.read()).busyMs - before.busyMs);
    await catchUp(people);
    const pairs = pairsOf(people);
    await playMoves(pairs, PLIES);
    await catchUp(people);
    await resignAll(pairs);
  }
  return { first: blocks[0], usual: median(blocks), worst: Math.max(...blocks) };
}

/** How long the main thread is busy with pairing, seating and telling the 64 players of a Swiss round. */
export async function startRounds(options: Options): Promise<void> {
  const cases = releases(options);
  const results = await alternate(options.rounds, cases, ({ program }) => withServer(program, playTournament));
  const keys = ['first', 'usual', 'worst'] as const;
  printTable(
    `Milliseconds blocked when a round of ${2 * TABLES} starts`,
    ['System', 'The first round', `The median of ${ROUNDS}`, 'The worst'],
    cases.map(({ title }, at) => [title, ...keys.map((key) => spread(column(results[at], key)))]),
  );
  if (!options.earlier) return;
  const [ours, earlier] = results;
  for (const key of ['usual', 'worst'] as const) {
    const ratios = ours.map((each, at) => each[key] / earlier[at][key]);
    printRatio(`the ${key} block against the earlier Parlour's`, ratios, MOST_BLOCKED);
  }
}

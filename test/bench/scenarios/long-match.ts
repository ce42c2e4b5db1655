import { limits } from '../../../shared/limits.ts';
import { openParlourTable, type ParlourTable } from '../clients/parlour.ts';
import { makeMany, play } from '../load.ts';
import type { Options } from '../options.ts';
import { LEVEL, printTable, printTarget, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';

/** One move is too short to time, so each is taken with those around it. */
const WINDOW = 19;
const cases = [
  { title: 'Moves 1 to 19, no chat', skipped: 0, chats: 0 },
  { title: 'Moves 191 to 209, a full chat', skipped: 190, chats: limits.chatHistory },
];

/** A full table, whose matches are the longest. The host's device plays the extra seats. */
const lobby = ['Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'].map((name) => ({ type: 'add-seat' as const, name }));

/** Gives how many moves were played, which is fewer if the match ends. */
async function advance(table: ParlourTable, moves: number): Promise<number> {
  let played = 0;
  for (; played < moves && !table.isOver(); played++) await table.move();
  return played;
}

async function prepare(table: ParlourTable, { skipped, chats }: (typeof cases)[0]): Promise<void> {
  for (let sent = 0; sent < chats; sent++) await table.act({ type: 'chat', text: 'x'.repeat(limits.chatLength) });
  do {
    await table.act({ type: 'end-match' });
    await table.act({ type: 'start' });
    await advance(table, skipped);
  } while (table.isOver());
}

async function measureWindow(server: Server, tables: ParlourTable[]) {
  const before = await server.read();
  const played = await Promise.all(tables.map((table) => advance(table, WINDOW)));
  const after = await server.read();
  const moves = played.reduce((sum, each) => sum + each);
  return { cpuUs: (after.cpuUs - before.cpuUs) / moves, bytes: (after.sent - before.sent) / moves };
}

/** Whether a move costs more late in a Tea Party. */
export async function growMatch(options: Options): Promise<void> {
  // Only one match in ten lasts 190 moves, so getting there is most of the run, and fewer rooms keep it short.
  const rooms = Math.ceil(options.rooms / 2);
  const results = cases.map((): { cpuUs: number; bytes: number }[] => []);
  for (let round = 0; round < options.rounds; round++) {
    await withServer(parlour(options), async (server) => {
      const open = () => makeMany(rooms, () => openParlourTable(server, { game: 'tea-party', lobby }));
      const groups = [await open(), await open()];
      await play(groups.flat(), { seconds: options.warmUp });
      await Promise.all(groups.flatMap((tables, at) => tables.map((table) => prepare(table, cases[at]))));
      for (const at of round % 2 ? [1, 0] : [0, 1]) results[at].push(await measureWindow(server, groups[at]));
    });
  }
  printTable(
    'Early and late in a Tea Party of eight',
    ['When', 'Server CPU µs per move', 'Bytes sent per move'],
    cases.map(({ title }, at) => [title, spread(column(results[at], 'cpuUs')), spread(column(results[at], 'bytes'))]),
  );
  const [early, late] = results.map((rounds) => medianOf(rounds, 'cpuUs'));
  printTarget('CPU of the 200th move against the 10th', late, early, LEVEL);
}

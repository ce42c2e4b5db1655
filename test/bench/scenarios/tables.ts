import { act, catchUp, GAME, gather, pairsOf, playMoves, resignAll, TABLES } from '../clients/crowd.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { LEVEL, printTable, printTarget, printVerdict, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';
import { storedByMove } from './tables-stored.ts';

/** The compiler's threads are at work for some 7,000 moves. */
const WARM_UP_ROUNDS = 6;
const ROUNDS = 10;

const layouts = [
  { title: `${TABLES} rooms of one table`, size: 2, first: { type: 'start' }, next: { type: 'rematch' } },
  {
    title: `One room of ${TABLES} tables`,
    size: 2 * TABLES,
    first: { type: 'start-tournament', format: 'swiss', rounds: ROUNDS },
    next: { type: 'next-round' },
  },
] as const;

async function playEvening(server: Server, { size, first, next }: (typeof layouts)[number]) {
  const rooms = await Promise.all(Array.from({ length: (2 * TABLES) / size }, () => gather(server, size)));
  const people = rooms.flat();
  let messages = 0;
  for (const { socket } of people)
    socket.ws.on('message', (data) => (messages += Number(String(data).startsWith('42'))));

  async function cost(work: () => Promise<unknown>) {
    const [before, heard] = [await server.read(), messages];
    await work();
    await catchUp(people);
    const after = await server.read();
    return {
      cpuUs: after.cpuUs - before.cpuUs,
      written: after.written - before.written,
      messages: messages - heard,
    };
  }

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await Promise.all(rooms.map(([host]) => act(host, round === 0 ? first : next)));
    await catchUp(people);
    const pairs = pairsOf(people);
    const moves = await cost(() => playMoves(pairs));
    const ends = await cost(() => resignAll(pairs));
    rounds.push({ moves, ends });
  }
  const warm = rounds.slice(WARM_UP_ROUNDS);
  const perMove = (key: 'cpuUs' | 'written' | 'messages') =>
    warm.reduce((sum, { moves }) => sum + moves[key], 0) / (warm.length * TABLES * GAME.length);
  return {
    cpuUs: perMove('cpuUs'),
    written: perMove('written'),
    messages: perMove('messages'),
    endMs: warm.reduce((sum, { ends }) => sum + ends.cpuUs, 0) / (warm.length * TABLES * 1000),
  };
}

/** Whether a move costs more because its room has other tables. Both layouts have 64 players and the same moves. */
export async function growTables(options: Options): Promise<void> {
  const results = await alternate(options.rounds, [...layouts], (layout) =>
    withServer(parlour(options), (server) => playEvening(server, layout)),
  );
  const keys = ['cpuUs', 'written', 'messages', 'endMs'] as const;
  printTable(
    'Many tables in a room',
    ['Layout', 'CPU µs a move', 'Bytes to disk', 'Messages', 'CPU ms a result'],
    layouts.map(({ title }, at) => [title, ...keys.map((key) => spread(column(results[at], key)))]),
  );
  const [one, many] = results;
  printTarget('CPU of a move at many tables against one', medianOf(many, 'cpuUs'), medianOf(one, 'cpuUs'), LEVEL);
  const [alone, beside] = await Promise.all(layouts.map(({ size, first }) => storedByMove(size, first, GAME)));
  printTarget('its bytes to the store', beside, alone, LEVEL);
  printTarget("SQLite's bytes to disk", medianOf(many, 'written'), medianOf(one, 'written'), LEVEL);
  printVerdict(
    column(many, 'messages').every((each) => each === 2),
    'a move is sent to its two players alone',
  );
}

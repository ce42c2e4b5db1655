import { randomUUID } from 'node:crypto';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Answer } from '../../../shared/protocol/messages.ts';
import { createRoom, enter, joinRoom } from '../clients/parlour.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, LEVEL, printTable, printTarget, printVerdict, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';
import { storedByMove } from './tables-stored.ts';

const TABLES = 32;
/** The compiler's threads are at work for some 7,000 moves. */
const WARM_UP_ROUNDS = 6;
const ROUNDS = 10;
const MOST_PAIRING_MS = 100;
/** One short of a full board, with no line. */
const GAME = [...'54712566226127126621574377157631535333444'].map(Number);

type Person = Awaited<ReturnType<typeof enter>>;

function act({ socket }: Person, intent: IntentBody): Promise<void> {
  return new Promise((resolve, reject) =>
    socket.ask('intent', { id: randomUUID(), ...intent }, (answer: Answer) =>
      answer.ok ? resolve() : reject(new Error(`${intent.type} was refused: ${answer.error.message}`)),
    ),
  );
}

/** An answer follows all that was sent before it. */
const catchUp = (people: Person[]) =>
  Promise.all(people.map(({ socket }) => new Promise((resolve) => socket.ask('intent', {}, resolve))));

async function gather(server: Server, size: number): Promise<Person[]> {
  const created = await createRoom(server);
  const people = [await enter(server, created)];
  while (people.length < size)
    people.push(await enter(server, await joinRoom(server, created.code, `P${people.length}`)));
  return people;
}

/** Each table's players, by seat. */
const pairsOf = (people: Person[]) =>
  people
    .filter(({ member, room }) => room().seats[0].player === member)
    .map((red) => [red, people.find(({ member }) => member === red.room().seats[1].player)!]);

/** One move at a time, from table to table, since rooms that move at once would share their disk syncs. */
async function playMoves(pairs: Person[][]): Promise<void> {
  const decisions = pairs.map(([red]) => red.decision());
  for (const [ply, column] of GAME.entries()) {
    for (const [table, pair] of pairs.entries()) {
      const mover = pair[ply % 2];
      await act(mover, { type: 'move', decision: decisions[table], seat: ply % 2, move: { type: 'drop', column } });
      decisions[table] = mover.decision();
    }
  }
}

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
      busyMs: after.busyMs - before.busyMs,
      written: after.written - before.written,
      messages: messages - heard,
    };
  }

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = await cost(() => Promise.all(rooms.map(([host]) => act(host, round === 0 ? first : next))));
    const pairs = pairsOf(people);
    const moves = await cost(() => playMoves(pairs));
    const ends = await cost(async () => {
      for (const [table, pair] of pairs.entries()) {
        // Results differ, or there would be little to pair by.
        const seat = Number(table % 3 === 0);
        await act(pair[seat], { type: 'resign', decision: pair[0].decision(), seat });
      }
    });
    rounds.push({ start, moves, ends });
  }
  const warm = rounds.slice(WARM_UP_ROUNDS);
  const perMove = (key: 'cpuUs' | 'written' | 'messages') =>
    warm.reduce((sum, { moves }) => sum + moves[key], 0) / (warm.length * TABLES * GAME.length);
  return {
    cpuUs: perMove('cpuUs'),
    written: perMove('written'),
    messages: perMove('messages'),
    endMs: warm.reduce((sum, { ends }) => sum + ends.cpuUs, 0) / (warm.length * TABLES * 1000),
    startMs: Math.max(...rounds.map(({ start }) => start.cpuUs)) / 1000,
    blockedMs: Math.max(...rounds.map(({ start }) => start.busyMs)),
  };
}

/** Whether a move costs more because its room has other tables. Both layouts have 64 players and the same moves. */
export async function growTables(options: Options): Promise<void> {
  const results = await alternate(options.rounds, [...layouts], (layout) =>
    withServer(parlour(options), (server) => playEvening(server, layout)),
  );
  const keys = ['cpuUs', 'written', 'messages', 'endMs', 'startMs', 'blockedMs'] as const;
  printTable(
    'Many tables in a room',
    [
      'Layout',
      'CPU µs a move',
      'Bytes to disk',
      'Messages',
      'CPU ms a result',
      'CPU ms, the dearest round start',
      'Blocked ms, likewise',
    ],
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
  const pairingMs = medianOf(many, 'blockedMs');
  printVerdict(
    pairingMs <= MOST_PAIRING_MS,
    `pairing, seating and telling ${2 * TABLES} players blocks the server for ${figure(pairingMs)} ms, at most ${MOST_PAIRING_MS}`,
  );
}

import { setTimeout as sleep } from 'node:timers/promises';
import { openParlourTable } from '../clients/parlour.ts';
import { alternate, makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, KIB, printTable, printTarget, spread } from '../report.ts';
import { withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, medianOf } from '../statistics.ts';

/** Code is still being compiled, so the difference is never quite nothing. */
const NOTHING = 0.02;

async function visit(server: Server, rooms: number) {
  const tables = await makeMany(rooms, async () => {
    const table = await openParlourTable(server);
    await table.move();
    return table;
  });
  const connected = (await server.read(true)).heap;
  for (const table of tables) table.close();
  while ((await server.read()).sockets > 0) await sleep(50);
  return { connected, left: (await server.read(true)).heap };
}

/** Whether a room takes memory after everyone has gone. */
export async function desertRooms(options: Options): Promise<void> {
  const rooms = 10 * options.rooms;
  const [results] = await alternate(options.rounds, [parlour(options)], (program) =>
    withServer(program, async (server) => {
      const before = (await visit(server, rooms)).left;
      const { connected, left } = await visit(server, rooms);
      return { connected: (connected - before) / rooms / KIB, left: (left - before) / rooms / KIB };
    }),
  );
  printTable(
    `KiB of heap and buffers per room, over ${figure(rooms)} rooms`,
    ['Both players connected', 'Nobody connected'],
    [[spread(column(results, 'connected')), spread(column(results, 'left'))]],
  );
  printTarget(
    'a deserted room against a connected one',
    medianOf(results, 'left'),
    medianOf(results, 'connected'),
    NOTHING,
  );
}

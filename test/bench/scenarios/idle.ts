import { setTimeout as sleep } from 'node:timers/promises';
import { openBareTable } from '../clients/bare.ts';
import { openParlourTable } from '../clients/parlour.ts';
import type { Table } from '../clients/table.ts';
import { alternate, makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, LEVEL, printTable, printTarget, spread } from '../report.ts';
import { withServer } from '../servers/launch.ts';
import { bare, parlour } from '../servers/programs.ts';
import { median } from '../statistics.ts';

/** Whether idle rooms take any CPU beyond the heartbeats of their sockets. */
export async function leaveIdle(options: Options): Promise<void> {
  const { idleSeconds } = options;
  const rooms = 5 * options.rooms;
  const systems = [
    { title: 'Parlour', program: parlour(options), open: openParlourTable },
    { title: 'Socket.IO alone, as many sockets', program: bare, open: openBareTable },
  ];
  const results = await alternate(options.rounds, systems, ({ program, open }) =>
    withServer(program, async (server) => {
      await makeMany<Table>(rooms, () => open(server));
      await server.read(true);
      await sleep(options.warmUp * 1000);
      const before = await server.read();
      await sleep(idleSeconds * 1000);
      return ((await server.read()).cpuUs - before.cpuUs) / 1000 / idleSeconds;
    }),
  );
  printTable(
    `${figure(rooms)} idle connected rooms for ${idleSeconds} s`,
    ['System', 'Server CPU ms a second'],
    systems.map(({ title }, at) => [title, spread(results[at])]),
  );
  printTarget('idle CPU against heartbeats alone', median(results[0]), median(results[1]), LEVEL);
}

import { randomUUID } from 'node:crypto';
import { limits } from '../../../shared/limits.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { dateOffBy } from '../../support/date.ts';
import { call } from '../../support/player.ts';
import { createRoom, enter, joinRoom, openParlourTable, type ParlourTable } from '../clients/parlour.ts';
import { alternate, measure } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, printRatio, printTable, spread } from '../report.ts';
import { withFolder, withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column } from '../statistics.ts';

const MOST = 1.2;
const GUESTS = 500;
const GUESTS_AN_EVENING = 50;
const costs = { move: 'a move', join: 'a join', page: 'the first page of history' } as const;

/** Guests make way only after a day by the calendar, so each evening has a server with its own date. */
async function roomWithPastGuests(options: Options, folder: string): Promise<Membership> {
  let host: Membership | undefined;
  for (let guests = 0; guests < GUESTS;) {
    const daysAgo = (2 * (GUESTS - guests)) / GUESTS_AN_EVENING;
    const evening = async (server: Server) => {
      host ??= await createRoom(server);
      (await enter(server, host)).socket.close();
      for (const end = guests + GUESTS_AN_EVENING; guests < end; guests++) {
        await joinRoom(server, host.code, `Guest ${guests}`);
      }
    };
    await withServer(parlour(options, dateOffBy(-daysAgo)), evening, folder);
  }
  return host!;
}

async function finishMatches(table: ParlourTable, count: number): Promise<void> {
  for (let match = 0; match < count; match++) {
    const seat = table.room().seats.findIndex(({ player }) => player === table.host.member);
    await table.act({ type: 'resign', decision: table.decision(), seat });
    await table.act({ type: 'rematch' });
  }
}

async function cpuOfEach(server: Server, seconds: number, action: () => Promise<void>): Promise<number> {
  const before = await server.read();
  let count = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; count++) await action();
  return ((await server.read()).cpuUs - before.cpuUs) / count;
}

async function measureRoom(server: Server, table: ParlourTable, seconds: number) {
  const { code, token } = table.host;
  const page = await cpuOfEach(server, seconds, async () => {
    const url = `http://127.0.0.1:${server.port}`;
    const { body } = await call(url, `/api/rooms/${code}/history`, undefined, { 'parlour-token': token });
    if (body.entries.length !== limits.historyPage) throw new Error('The first page of history is not full.');
  });
  const join = await cpuOfEach(server, seconds, async () => {
    const visitor = await joinRoom(server, code, `Visitor ${randomUUID().slice(0, 8)}`);
    const { socket } = await enter(server, visitor);
    await new Promise((resolve) => socket.ws.removeAllListeners('close').once('close', resolve).close());
    await table.act({ type: 'remove-member', member: visitor.member });
  });
  return { page, join, move: (await measure(server, [table], { seconds })).cpuUs };
}

/** Whether a room costs more in its tenth year. The new room has had just enough matches to fill a page. */
export async function growHistory(options: Options): Promise<void> {
  await withFolder(async (folder) => {
    const host = await roomWithPastGuests(options, folder);
    async function compare(server: Server) {
      const old = await openParlourTable(server, { host });
      if (old.room().members.length > 2) throw new Error('The past guests have not made way.');
      await finishMatches(old, options.matches);
      await measureRoom(server, old, options.warmUp / 3);
      return alternate(options.rounds, [undefined, old], async (given) => {
        const table = given ?? (await openParlourTable(server));
        if (!given) await finishMatches(table, limits.historyPage);
        return measureRoom(server, table, options.seconds);
      });
    }
    const [fresh, old] = await withServer(parlour(options), compare, folder);
    const keys = ['move', 'join', 'page'] as const;
    printTable(
      'Server CPU µs in a new room and an old one',
      ['Room', 'A move', 'A join, and its removal', 'The first page of history'],
      [
        [`${limits.historyPage} matches`, ...keys.map((key) => spread(column(fresh, key)))],
        [`${figure(options.matches)} matches, ${GUESTS} past guests`, ...keys.map((key) => spread(column(old, key)))],
      ],
    );
    for (const key of keys) {
      const ratios = old.map((round, at) => round[key] / fresh[at][key]);
      printRatio(`${costs[key]} in the old room against the new`, ratios, MOST);
    }
  });
}

import { createRoom, enter, joinRoom } from '../clients/parlour.ts';
import { pick } from '../clients/table.ts';
import { alternate, makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { figure, LEVEL, MIB, printTable, printTarget, spread } from '../report.ts';
import { withFolder, withServer, type Server } from '../servers/launch.ts';
import { parlour } from '../servers/programs.ts';
import { column, median, medianOf } from '../statistics.ts';

const FEW = 100;
const JOINS = 50;

/** From asking to join a stored room until the socket has been sent it. */
async function timeJoins(server: Server, codes: string[]): Promise<number> {
  const times = [];
  while (times.length < JOINS) {
    const start = performance.now();
    const { socket } = await enter(server, await joinRoom(server, pick(codes), `Guest ${times.length}`));
    times.push(performance.now() - start);
    socket.close();
  }
  return median(times);
}

/** Whether rooms on disk slow starting or joining. */
export async function growStore(options: Options): Promise<void> {
  const program = parlour(options);
  async function fill(folder: string, count: number) {
    const create = (server: Server) => makeMany(count, async () => (await createRoom(server)).code);
    return { folder, codes: await withServer(program, create, folder) };
  }

  await withFolder((small) =>
    withFolder(async (large) => {
      const stores = [await fill(small, FEW), await fill(large, options.stored)];
      const results = await alternate(options.rounds, stores, ({ folder, codes }) =>
        withServer(
          program,
          async (server) => ({
            startUp: server.startUpMs,
            join: await timeJoins(server, codes),
            rss: (await server.read(true)).rss / MIB,
          }),
          folder,
        ),
      );
      const keys = ['startUp', 'join', 'rss'] as const;
      printTable(
        'With rooms on disk',
        ['Stored rooms', 'Start-up ms', 'Joining ms', 'Resident MiB'],
        stores.map(({ codes }, at) => [figure(codes.length), ...keys.map((key) => spread(column(results[at], key)))]),
      );
      const [few, many] = results;
      printTarget('start-up with many against few', medianOf(many, 'startUp'), medianOf(few, 'startUp'), LEVEL);
      printTarget('joining with many against few', medianOf(many, 'join'), medianOf(few, 'join'), LEVEL);
    }),
  );
}

import type { Command } from 'commander';
import type { GamesToLoad } from './plugin-commands.ts';
import { examples } from './usage.ts';

export const WHERE_ROOMS_ARE =
  'PARLOUR_DATA_DIR or REDIS_URL says where the rooms are, as for the server, which may be running.';

export function addRooms(program: Command, games: GamesToLoad): void {
  const rooms = program
    .command('rooms')
    .summary("list a server's rooms, close one, or get back in as its host")
    .description(`List every room. ${WHERE_ROOMS_ARE}`)
    .option('--json', 'print an array, with an object for each room')
    .addHelpText('after', examples('parlour rooms', 'parlour rooms --json', 'parlour rooms close KWXMB'))
    .action(async (flags: { json?: boolean }) => (await import('./rooms.ts')).listRooms(await games.load(), flags));
  rooms
    .command('close')
    .summary('delete a room for good, and tell those who are in it')
    .description(`Delete a room for good, and tell those who are in it. ${WHERE_ROOMS_ARE}`)
    .argument('<code>', "the room's code")
    .addHelpText('after', examples('parlour rooms close KWXMB'))
    .action(async (code: string) => (await import('./rooms.ts')).closeRoom(code));
  rooms
    .command('host')
    .summary("print a link that makes one new device the room's host")
    .description(
      `Print a link that makes one new device the room's host, as the host's own player. ${WHERE_ROOMS_ARE} The link begins with PARLOUR_PUBLIC_URL, or else with localhost.`,
    )
    .argument('<code>', "the room's code")
    .addHelpText('after', examples('parlour rooms host KWXMB'))
    .action(async (code: string) => (await import('./rooms-host.ts')).printHostLink(await games.load(), code));
}

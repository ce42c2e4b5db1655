import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { terminalGameOf } from '../../client/terminal/games/index.ts';
import type { Flag, Setup } from '../../client/terminal/games/terminal-game.ts';
import { parseRoomLink } from '../../client/terminal/room-link.ts';
import { builtInCatalogue } from '../../shared/games/built-in.ts';
import { builtFile } from '../assets.ts';
import type { InstalledGame } from '../engine/game.ts';
import { addArena } from './arena-command.ts';
import { exitOnceWritten } from './exit.ts';
import { addPluginCommands, type GamesToLoad } from './plugin-commands.ts';
import { addRooms, WHERE_ROOMS_ARE } from './rooms-command.ts';
import { examples, explainMistakes, misuseOf, optionOf } from './usage.ts';

const EXAMPLE_LINK = 'http://192.168.1.20:3000/r/KWXMB';

const everyGamesFlags: Flag[] = [
  {
    usage: '--seed <number>',
    about: 'fix all luck, so that the same answers give the same game',
    range: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  },
  { usage: '--load <file>', about: 'carry on from a save file' },
];

function addServe(program: Command): void {
  program
    .command('serve')
    .summary('run the server')
    .description(
      'Run the server. The environment configures it: PORT (3000), HOST (every interface), PARLOUR_PUBLIC_URL, ' +
        'PARLOUR_DATA_DIR, REDIS_URL, LOG_LEVEL and the others in docs/hosting.md.',
    )
    .addHelpText('after', examples('parlour serve', 'PORT=8080 parlour serve'))
    .action(async () => (await import('./serve.ts')).serve());
}

function addPlay(program: Command, games: GamesToLoad): void {
  const play = program
    .command('play')
    .usage('<game> [options]')
    .description('play in this terminal, with no server')
    .commandsGroup('Games:')
    .helpCommand(false);
  const firstExamples: string[] = [];
  for (const manifest of [...builtInCatalogue.values(), ...games.plugins]) {
    const { id } = manifest;
    const game = terminalGameOf(manifest);
    // A game that needs a device for each player has no example.
    if (game.examples.length === 0) continue;
    const lines = game.examples.map((flags) => `parlour play ${id} ${flags}`.trim());
    firstExamples.push(...lines.slice(0, 1));
    const command = play.command(id).description(game.about);
    for (const flag of [...game.flags, ...everyGamesFlags]) command.addOption(optionOf(flag));
    command.addHelpText('after', `${examples(...lines)}\n\nIn the game, type help for the commands.`);
    command.action(async (flags: Setup['flags']) => {
      await (await import('./play.ts')).play(await games.load(), manifest, flags, misuseOf(command));
      await exitOnceWritten();
    });
  }
  play.addHelpText('after', `${examples(...firstExamples)}\n\nFor a game's options: parlour play <game> --help`);
}

function addJoin(program: Command): void {
  program
    .command('join')
    .description('take part in a room on a server')
    .argument('<link...>', "the room's link, or a link to carry on from another device")
    .option('--name <name>', 'what the others call you; asked for at a terminal')
    .option('--agent <agent>', 'let a Connect Four agent play, as in parlour arena')
    .addHelpText(
      'after',
      examples(`parlour join ${EXAMPLE_LINK} --name Ada`, `parlour join ${EXAMPLE_LINK} --agent mine.py`),
    )
    .action(async (words: string[], flags: { name?: string; agent?: string }, command: Command) => {
      const misuse = misuseOf(command);
      const link = parseRoomLink(words.join(' ')) ?? misuse(`Give the room's whole link, such as ${EXAMPLE_LINK}`);
      await (await import('./join.ts')).join(link, flags, misuse);
      await exitOnceWritten();
    });
}

function addSolve(program: Command): void {
  program
    .command('solve')
    .summary('score Connect Four positions exactly')
    .description(
      'Read one Connect Four position a line, as the columns played (4453), and print it with its exact score for ' +
        "the side to move: 0 for a draw, and for a win 22 less the winner's pieces, negative if the other side wins.",
    )
    .option('--all', 'score each of the seven columns, with x for a full one')
    .option('--no-book', 'search without the opening book')
    .addHelpText('after', examples('echo 4453 | parlour solve', 'parlour solve --all < positions.txt'))
    .action(async (flags: { all?: boolean; book: boolean }) => (await import('./solve.ts')).solve(flags));
}

function addShow(program: Command, games: GamesToLoad): void {
  program
    .command('show')
    .description('check a save file and print it in its standard form')
    .argument('<file>', 'a save file, or - for standard input')
    .addHelpText('after', examples('parlour show game.txt', 'echo 4453 | parlour show -'))
    .action(async (file: string) => (await import('./show.ts')).show(file, await games.load()));
}

function addBackup(program: Command): void {
  program
    .command('export')
    .summary("back up a server's rooms")
    .description(`Write every room to a backup file. ${WHERE_ROOMS_ARE}`)
    .argument('[file]', 'the backup to write, or - for standard output')
    .addHelpText('after', examples('parlour export rooms.jsonl', 'parlour export | gzip > rooms.jsonl.gz'))
    .action(async (file: string | undefined, _flags, command: Command) => {
      if (file === undefined && process.stdout.isTTY) command.error('error: name the file to write');
      await (await import('./backup.ts')).exportRooms(file ?? '-');
    });
  program
    .command('import')
    .summary('restore rooms from a backup')
    .description(`Check a backup file, then add its rooms. ${WHERE_ROOMS_ARE}`)
    .argument('[file]', 'a backup, gzipped or not, or - for standard input')
    .option('--replace', 'overwrite rooms that are there with the same code')
    .addHelpText(
      'after',
      examples('parlour import rooms.jsonl', 'parlour export | REDIS_URL=redis://db parlour import'),
    )
    .action(async (file: string | undefined, flags: { replace?: boolean }, command: Command) => {
      if (file === undefined && process.stdin.isTTY) command.error('error: name the file to read');
      await (await import('./backup.ts')).importRooms(file ?? '-', flags);
    });
}

/** Each command imports its code only when it runs, so that none starts slowly for another's sake. */
export function makeProgram(plugins: InstalledGame[] = []): Command {
  const { version } = JSON.parse(readFileSync(builtFile('../package.json'), 'utf8')) as { version: string };
  const program = new Command('parlour')
    .description('A game night: host it for browsers, or play in the terminal.')
    .version(version)
    .exitOverride()
    .addHelpText('after', examples('parlour serve', 'parlour play connect-four', `parlour join ${EXAMPLE_LINK}`));
  for (const add of [addServe, addPlay, addJoin, addSolve, addShow, addArena, addRooms, addBackup, addPluginCommands])
    add(program, { plugins, load: async () => (await import('../games/index.ts')).withBuiltInGames(plugins) });
  explainMistakes(program);
  return program;
}

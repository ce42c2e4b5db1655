import { Option, type Command } from 'commander';
import type { InstalledGame, Games } from '../engine/game.ts';
import { pluginPaths } from '../plugins/paths.ts';
import { exitOnceWritten } from './exit.ts';
import { examples, optionOf } from './usage.ts';

/** The built-in games' rules are loaded only by a command that needs them. */
export interface GamesToLoad {
  plugins: InstalledGame[];
  load(): Promise<Games>;
}

/** `serve` loads them by itself, in other processes. */
const NEED_GAMES = ['play', 'show', 'rooms'];

/** Comes before the program is made, since each game is a command of `play`. */
export async function pluginsFor(args: string[]): Promise<InstalledGame[]> {
  const paths = pluginPaths(process.env.PARLOUR_GAMES);
  const [command = ''] = args.filter((word) => word !== 'help');
  if (paths.length === 0 || !NEED_GAMES.includes(command)) return [];
  return (await import('../plugins/load.ts')).loadInThread(paths);
}

export function addPluginCommands(program: Command): void {
  program
    .command('new-game')
    .summary('start a game of your own')
    .description('Write a small working game, to make your own from. PARLOUR_GAMES=<folder> serves it.')
    .argument('<folder>', 'where to write it; the game is named after it')
    .addOption(
      new Option('--kind <kind>', 'dice in JavaScript; or in TypeScript a board game, or one with secrets and a screen')
        .choices(['dice', 'board', 'secrets'])
        .default('dice'),
    )
    .addHelpText('after', examples('parlour new-game lucky-six', 'parlour new-game stones --kind board'))
    .action(async (folder: string, { kind }: { kind: string }) =>
      (await import('./new-game.ts')).newGame(folder, kind),
    );
  program
    .command('dev')
    .summary('preview a game of your own as you write it')
    .description(
      'Serve one game on this computer, at PORT (3000). Its page shows every seat and the TV side by side, and ' +
        'reloads when you save a file.',
    )
    .argument('<path>', "the game's file or folder")
    .addHelpText('after', examples('parlour dev lucky-six', 'PORT=3001 parlour dev game.ts'))
    .action(async (path: string) => {
      await (await import('./dev.ts')).dev(path);
      await exitOnceWritten();
    });
  program
    .command('test-game')
    .summary('run the tests of a game of your own')
    .description("Run a game's *.test.ts and *.test.mjs files with Node's test runner. They need no build or install.")
    .argument('<path>', "the game's folder, or one test")
    .addHelpText('after', examples('parlour test-game lucky-six'))
    .action(async (path: string) => (await import('./test-game.ts')).testGame(path));
  program
    .command('check-game')
    .summary('look for faults in a game of your own')
    .description('Play random matches of a plug-in, and report the first fault with the moves that lead to it.')
    .argument('<path>', "the game's file or folder, or the name of its package")
    .addOption(
      optionOf({ usage: '--seconds <number>', about: 'how long to look (60 unless given)', range: [1, 86_400] }),
    )
    .addOption(
      optionOf({
        usage: '--moves <number>',
        about: 'the most that a match may take (5000 unless given, and more past four seats)',
        range: [1, 1_000_000],
      }),
    )
    .addHelpText('after', examples('parlour check-game lucky-six', 'parlour check-game chess --seconds 600'))
    .action(async (path: string, options: { seconds?: number; moves?: number }) => {
      await (await import('./check-game.ts')).checkGames(path, options);
      await exitOnceWritten();
    });
}

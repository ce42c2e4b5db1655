import type { Command } from 'commander';
import type { InstalledGame, Games } from '../engine/game.ts';
import { pluginPaths } from '../plugins/paths.ts';
import { exitOnceWritten } from './exit.ts';
import { examples } from './usage.ts';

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
  return (await import('../plugins/plugin.ts')).loadInThread(paths);
}

export function addPluginCommands(program: Command): void {
  program
    .command('new-game')
    .summary('start a game of your own')
    .description('Write a small working game, to make your own from. PARLOUR_GAMES=<folder> serves it.')
    .argument('<folder>', 'where to write it; the game is named after it')
    .addHelpText('after', examples('parlour new-game lucky-six'))
    .action(async (folder: string) => (await import('./new-game.ts')).newGame(folder));
  program
    .command('check-game')
    .summary('look for faults in a game of your own')
    .description('Play random matches of a plug-in, and report the first fault with the moves that lead to it.')
    .argument('<path>', "the game's file or folder")
    .addHelpText('after', examples('parlour check-game lucky-six'))
    .action(async (path: string) => {
      await (await import('./check-game.ts')).checkGames(path);
      await exitOnceWritten();
    });
}

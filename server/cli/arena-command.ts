import type { Command } from 'commander';
import { limits } from '../games/connect-four/arena/limits.ts';
import type { ArenaFlags } from './arena.ts';
import { exitOnceWritten } from './exit.ts';
import { examples, misuseOf, optionOf } from './usage.ts';

export function addArena(program: Command): void {
  const number = (usage: string, about: string, least: number, most: number) =>
    optionOf({ usage, about, range: [least, most] });
  program
    .command('arena')
    .summary('play Connect Four agents against each other')
    .description(
      'Play a Connect Four round robin, and have the solver judge every move. An agent is duckling, kitten, fox, owl, ' +
        "perfect, random or minimax:DEPTH; a .py file for Kaggle's ConnectX; a .js or .mjs file whose default export " +
        'is called the same way; or cmd:COMMAND, which is sent the moves on a line and answers a column from 1 to 7. ' +
        'Agents run with your rights.',
    )
    .argument('<agents...>', 'two or more')
    .addOption(number('--games <count>', 'games for each pair', 1, limits.arenaGamesPerPair).default(20))
    .addOption(number('--seed <number>', 'repeat a run', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    .addOption(
      number('--move-ms <ms>', "the time for a move, in place of Kaggle's 2 s and bank of 60 s", 1, limits.agentMoveMs),
    )
    .option('--openings', 'start each pair of games from a different balanced opening')
    .option('--save <folder>', 'write each game there as a save file')
    .option('--json', 'print only the games and standings, as JSON')
    .addHelpText(
      'after',
      examples('parlour arena mine.py owl', 'parlour arena old.py new.py "cmd:./engine" --games 100 --openings'),
    )
    .action(async (agents: string[], flags: ArenaFlags, command: Command) => {
      await (await import('./arena.ts')).arena(agents, flags, misuseOf(command));
      await exitOnceWritten();
    });
}

import { fileURLToPath } from 'node:url';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { openParlourTable } from '../clients/parlour.ts';
import { alternate } from '../load.ts';
import type { Options } from '../options.ts';
import { measurePaces, printPaces, ratiosOf } from '../paces.ts';
import { printRatio } from '../report.ts';
import { parlour } from '../servers/programs.ts';

const MOST_CPU = 2;
const PARLOUR_GAMES = fileURLToPath(new URL('../servers/four-in-a-row.js', import.meta.url));

/** What it costs that a game is a plug-in: the same Connect Four, built in and not. */
export async function comparePlugin(options: Options): Promise<void> {
  if (process.platform !== 'linux') throw new Error("Only on Linux can a plug-in's processes be counted.");
  const cases = [
    { title: 'A plug-in', game: 'four-in-a-row' as GameId, program: parlour(options, { PARLOUR_GAMES }) },
    { title: 'Built in', game: undefined, program: parlour(options) },
  ];
  const results = await alternate(options.rounds, cases, ({ game, program }) =>
    measurePaces(program, (server) => openParlourTable(server, { game }), options),
  );
  printPaces(cases, results, options);
  const [plugin, builtIn] = results;
  for (const pace of options.paces)
    printRatio(`a plug-in's CPU against a built-in's, ${pace}`, ratiosOf(plugin, builtIn, pace), MOST_CPU);
}

// A game is loaded in three steps: its rules are bundled, they are run, and what they name for browsers is bundled.
import type { GameDefinition } from '../engine/definition.ts';
import { browserFiles, namedFile, type BundleOptions } from './bundle/browser-files.ts';
import { bundleRules, type Rules } from './bundle/rules.ts';
import { secretFiles } from './bundle/secrecy.ts';
import { gamesAmong, importRules } from './import-rules.ts';
import { loading } from './load-error.ts';
import { mainFiles } from './main-files.ts';
import { describePlugin, installPlugin, pluginRunner, type BundledParts, type PluginDescription } from './plugin.ts';

interface RunGame {
  rules: Rules;
  description: PluginDescription;
  /** The files of other games that it imports as packages. */
  builtOn: string[];
}

/** The rules of the games at these paths, or of these packages. Like all here, it throws a `LoadError`. */
export async function bundleGames(paths: string[]): Promise<Rules[]> {
  const bundled: Rules[] = [];
  for (const file of await mainFiles(paths)) bundled.push(await loading(file, () => bundleRules(file)));
  return bundled;
}

/** The last step, for games that have been run and have described themselves. */
export async function withBrowserFiles<Game extends RunGame>(
  games: Game[],
  options: BundleOptions,
): Promise<(Game & { parts: BundledParts })[]> {
  const screens: string[] = [];
  for (const { rules, description } of games) {
    const { screen } = description.paths;
    if (screen) screens.push(await loading(rules.file, () => namedFile(rules, 'screen', screen)));
  }
  const secrets = secretFiles(
    games.map(({ rules }) => rules),
    screens,
  );
  for (const file of games.flatMap(({ builtOn }) => builtOn)) secrets.add(file);
  const finished = [];
  for (const game of games) {
    const { rules, description } = game;
    const { id } = description.info;
    const parts = await loading(rules.file, () => {
      const first = games.find((each) => each.description.info.id === id);
      if (first !== game) throw new Error(`The id "${id}" is taken by ${first?.rules.file}.`);
      return browserFiles(rules, { id, ...description.paths }, secrets, options);
    });
    finished.push({ ...game, parts: { ...parts, edition: rules.edition } });
  }
  return finished;
}

/** Runs the games in this thread. */
export async function loadGames(paths: string[], options: BundleOptions = {}) {
  const games: (RunGame & { file: string; definition: GameDefinition })[] = [];
  for (const rules of await bundleGames(paths)) {
    await loading(rules.file, async () => {
      const definition = await importRules(rules);
      games.push({
        file: rules.file,
        rules,
        definition,
        description: describePlugin(definition),
        builtOn: await gamesAmong(rules),
      });
    });
  }
  return withBrowserFiles(games, options);
}

/** For commands that serve nobody else, so that a plug-in's mistake can only stop its own user. */
export const loadInThread = async (paths: string[], options?: BundleOptions) =>
  (await loadGames(paths, options)).map(({ description, definition, parts }) =>
    installPlugin(description, pluginRunner(definition), parts),
  );

import { pathToFileURL } from 'node:url';
import type { GameDefinition } from '../engine/definition.ts';
import { readDefinition } from './read-definition.ts';

/** A game's rules as one module, which no longer depends on its files. */
export interface RulesCode {
  /** The main one, as it was named. */
  file: string;
  code: string;
  /** The files of installed packages that it imports. */
  packages: string[];
}

async function defaultOf(code: string): Promise<unknown> {
  const address = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  try {
    return ((await import(address)) as { default?: unknown }).default;
  } catch (error) {
    // Node names the importing module in some of its messages, and this one's name is all of its code.
    if (error instanceof Error && error.message.includes(address))
      error.message = error.message.replaceAll(address, 'the rules');
    throw error;
  }
}

/** Once the rules have run: those of their packages that are games themselves, and so hold rules too. */
export async function gamesAmong({ packages }: RulesCode): Promise<string[]> {
  const games: string[] = [];
  for (const file of packages) {
    const game = await defaultOf(
      `import * as all from ${JSON.stringify(pathToFileURL(file))}; export default all.default;`,
    );
    if (game && typeof game === 'object' && 'waiting' in game && 'play' in game) games.push(file);
  }
  return games;
}

/** Runs the module. Throws if that fails, or if its default export is no game. */
export const importRules = async ({ code }: RulesCode): Promise<GameDefinition> =>
  readDefinition(await defaultOf(code));

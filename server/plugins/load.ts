import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameDefinition } from '../engine/definition.ts';
import { readDefinition } from './read-definition.ts';

const MAIN_FILES = ['index.js', 'index.mjs', 'game.js', 'game.mjs'];

export interface LoadedGame {
  file: string;
  definition: GameDefinition;
  /** The file of its own screen. */
  screen?: string;
}

const mainFileIn = (folder: string) => MAIN_FILES.map((name) => join(folder, name)).find(existsSync);

/** A folder with a main file is one game. In any other, each module is a game, and so is each such folder. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new Error('There is no such file or folder.');
  if (!statSync(path).isDirectory()) return [path];
  const main = mainFileIn(path);
  if (main) return [main];
  const files = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => (/\.m?js$/.test(name) ? join(path, name) : (mainFileIn(join(path, name)) ?? [])));
  if (files.length === 0) throw new Error('The folder holds no .js or .mjs file.');
  return files;
}

async function loadFile(file: string): Promise<LoadedGame> {
  const module = (await import(pathToFileURL(file).href)) as { default?: unknown };
  const definition = readDefinition(module.default);
  const screen = definition.screen && resolve(dirname(file), definition.screen);
  if (screen && !existsSync(screen)) throw new Error(`Its screen, ${screen}, is not there.`);
  if (screen === file) throw new Error('Its screen must be a file of its own, since every browser is sent it.');
  return { file, definition, screen };
}

async function naming<Result>(path: string, load: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await load();
  } catch (cause) {
    const reason = cause instanceof Error && cause.name === 'Error' ? cause.message : String(cause);
    // Node keeps the place of a syntax error to itself.
    const advice = cause instanceof SyntaxError ? '. For the line, run node --check on the file.' : '';
    throw new Error(`The game ${path} cannot be loaded. ${reason}${advice}`, { cause });
  }
}

/** The games at these paths, each once. Throws an error that names the file and the cause. */
export async function loadGames(paths: string[]): Promise<LoadedGame[]> {
  const files = new Set<string>();
  for (const path of paths.map((given) => resolve(given))) {
    for (const file of await naming(path, () => filesAt(path))) files.add(file);
  }
  const games: LoadedGame[] = [];
  for (const file of files) {
    await naming(file, async () => {
      const game = await loadFile(file);
      const twin = games.find(({ definition }) => definition.id === game.definition.id);
      if (twin) throw new Error(`The id "${game.definition.id}" is taken by ${twin.file}.`);
      games.push(game);
    });
  }
  return games;
}

// Finds the file whose default export is a game, from a path or the name of a package.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { resolve as resolveImport } from 'import-meta-resolve';
import { readSource } from './bundle/build.ts';
import { loading } from './load-error.ts';

/** JavaScript comes first, since TypeScript beside it is likely to be its source. */
const MAIN_FILES = ['index.js', 'index.mjs', 'game.js', 'game.mjs', 'index.ts', 'index.mts', 'game.ts', 'game.mts'];
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*/;

export const isTestFile = (name: string) => /\.test\.m?[jt]s$/.test(name);

const mainFileIn = (folder: string) => MAIN_FILES.map((name) => join(folder, name)).find(existsSync);

function isGameModule(file: string): boolean {
  if (isTestFile(file)) return false;
  if (/\.m?js$/.test(file)) return true;
  if (!/(?<!\.d)\.m?ts$/.test(file)) return false;
  const isCompiled = ['.js', '.mjs'].some((ending) => existsSync(file.replace(/\.m?ts$/, ending)));
  return !isCompiled && /\bexport\s+(default\b|\{[^}]*\bdefault\b)/.test(readSource(file));
}

/** A folder with a main file is one game. In any other, each module is a game, and so is each such folder. */
function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const main = mainFileIn(path);
  if (main) return [main];
  const files = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(path, name))
    .flatMap((each) => (isGameModule(each) ? each : (mainFileIn(each) ?? [])));
  if (files.length === 0) throw new Error('The folder holds no game in a .js, .mjs or .ts file.');
  return files;
}

/** Looks as an import from the working folder would, and then beside Parlour, which covers `npm install -g`. */
function filesOfPackage(specifier: string): string[] {
  const name = PACKAGE_NAME.exec(specifier)?.[0];
  if (!name) throw new Error('There is no such file or folder.');
  for (const from of [pathToFileURL(resolve('index.js')).href, import.meta.url]) {
    const require = createRequire(from);
    const folders = require.resolve.paths(name) ?? [];
    const folder = folders.map((each) => join(each, name)).find(existsSync);
    if (!folder) continue;
    const manifest = require(join(folder, 'package.json')) as object;
    if (!('exports' in manifest || 'main' in manifest)) return filesAt(join(folder, specifier.slice(name.length)));
    return [fileURLToPath(resolveImport(specifier, from))];
  }
  throw new Error('There is no such file, folder or installed package.');
}

/** Each once. Throws a `LoadError`. */
export async function mainFiles(paths: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths)
    files.push(...(await loading(path, () => (existsSync(path) ? filesAt(resolve(path)) : filesOfPackage(path)))));
  return [...new Set(files)];
}

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { formatter } from '@lingui/format-po';
import { expect, it } from 'vitest';
import { builtInIds } from '../../../shared/games/built-in.ts';

const ENGLISH = 'client/web/locales/en';

/** The build has just made these from the code. */
const entries = await Promise.all(
  readdirSync(ENGLISH).map(async (filename) => {
    const text = readFileSync(`${ENGLISH}/${filename}`, 'utf8');
    const messages = await formatter().parse(text, { locale: 'en', sourceLocale: 'en', filename });
    return Object.values(messages).flatMap(({ origin }) => origin.map(([file]) => [file, posix.parse(filename).name]));
  }),
).then((lists) => lists.flat());

/** Each with the catalogues that are loaded beside it: those named after it, or by `kitScreen` its game's and the kit's. */
function importsIn(code: string) {
  const fixed = [...code.matchAll(/^(?:import|export) (?!type)[^;]*?from '(\.[^']+)'/gm)];
  const later = [
    ...code.matchAll(
      /(?:kitScreen\('([\w-]+)', \(\) => )?\bimport\('(\.[^']+)'\)((?:[^;'\n]*|[^']*?\bgame)(?:,\s*'[\w-]+')+)?/g,
    ),
  ];
  return [
    ...fixed.map(([, path]) => ({ path, catalogues: [] })),
    ...later.map(([, game, path, rest = '']) => ({
      path,
      catalogues: game ? [game, 'kit'] : [...rest.matchAll(/'([\w-]+)'/g)].map(([, name]) => name),
    })),
  ];
}

/** Follows the imports from a file, and lists the files whose messages are in none of the catalogues loaded by then. */
function lackingFrom(file: string, loaded: string[], visited = new Set<string>()): string[] {
  const visit = `${file} with ${loaded}`;
  if (visited.has(visit) || !/\.tsx?$/.test(file)) return [];
  visited.add(visit);
  const code = readFileSync(file, 'utf8');
  const own = entries.filter(([origin]) => origin === file).map(([, catalogue]) => catalogue);
  return [
    ...(own.length === 0 || own.some((catalogue) => loaded.includes(catalogue)) ? [] : [visit]),
    ...importsIn(code).flatMap(({ path, catalogues }) =>
      lackingFrom(posix.join(posix.dirname(file), path), [...new Set([...loaded, ...catalogues])].sort(), visited),
    ),
  ];
}

it('loads a catalogue with the messages of each file, however the page gets to that file', () => {
  expect(entries.length).toBeGreaterThan(0);
  // The page finds the games by their folders, so no import leads to them.
  const games = builtInIds.map((id) => `client/web/games/${id}/index.ts`);
  expect(['client/web/main.tsx', ...games].flatMap((file) => lackingFrom(file, ['main', 'refusals']))).toEqual([]);
});

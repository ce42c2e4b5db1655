import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './folder.ts';

export type Files = Record<string, string | Uint8Array>;

/** Writes files by their paths in a folder, and gives its real path. */
export function writeFiles(files: Files, folder = temporaryFolder()): string {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return realpathSync(folder);
}

/** The source of the smallest game, on one line, with these fields changed. */
export const gameSource = (changes = '') =>
  `export default { ...${[
    "{ id: 'mine', title: 'Mine', seats: { min: 1, max: 1 }, setup: () => ({ n: 0 }), view: (state) => state",
    "waiting: ({ n }) => (n < 2 ? [{ seat: 0, moves: [{ type: 'go' }] }] : []), play: ({ n }) => ({ state: { n: n + 1 } })",
    'outcome: ({ n }) => (n < 2 ? null : { winners: [0] }) }',
  ].join(', ')}, ${changes} };\n`;

export const picture = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30" fill="${colour}"/></svg>`;

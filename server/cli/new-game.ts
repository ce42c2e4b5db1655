import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { sanitise } from '../../client/terminal/sanitise.ts';
import { builtInCatalogue } from '../../shared/games/built-in.ts';
import { headingOf } from '../../shared/games/labels.ts';
import { starterGame } from '../plugins/starter-game.ts';

function idFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  const id = words?.join('-').slice(0, 40) ?? 'my-game';
  return builtInCatalogue.has(id) ? `my-${id}` : id;
}

export function newGame(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new Error(`The folder ${folder} cannot be made: ${(cause as Error).message}`, { cause });
  }
  const script = readdirSync(folder).find((name) => /\.m?js$/.test(name));
  if (script) throw new Error(`${folder} holds ${script} already, so nothing was written. Name a new folder.`);
  const [id, file] = [idFor(folder), join(folder, 'game.mjs')];
  writeFileSync(file, starterGame(id, headingOf(id)));
  const path = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  const lines = [
    `Wrote ${file}.`,
    '',
    `  Check it:  parlour check-game ${path}`,
    `  Play it:   PARLOUR_GAMES=${path} parlour play ${id}`,
    `  Serve it:  PARLOUR_GAMES=${path} parlour serve`,
  ];
  process.stdout.write(`${sanitise(lines).join('\n')}\n`);
}

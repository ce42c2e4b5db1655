import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { sanitise } from '../../client/terminal/sanitise.ts';
import { builtInCatalogue } from '../../shared/games/built-in.ts';
import { headingOf } from '../../shared/games/labels.ts';
import { projectFiles, starterFiles } from '../plugins/starter.ts';

function idFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  const id = words?.join('-').slice(0, 40) ?? 'my-game';
  return builtInCatalogue.has(id) ? `my-${id}` : id;
}

export function newGame(folder: string, kind: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new Error(`The folder ${folder} cannot be made: ${(cause as Error).message}`, { cause });
  }
  const id = idFor(folder);
  const game = starterFiles(kind, id, headingOf(id));
  const present = readdirSync(folder);
  // In small letters, since some disks do not tell them from capitals.
  const taken = present.find((name) => /\.m?[jt]s$/.test(name) || game.has(name.toLowerCase()));
  if (taken) throw new Error(`${folder} holds ${taken} already, so nothing was written. Name a new folder.`);
  const main = game.has('game.ts') ? 'game.ts' : 'game.mjs';
  const files = [...game, ...projectFiles(id, main)].filter(([name]) => !present.includes(name));
  for (const [name, text] of files) writeFileSync(join(folder, name), text, { flag: 'wx' });
  const others = files.map(([name]) => name).filter((name) => name !== main);
  const path = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  const lines = [
    `Wrote ${join(folder, main)}, with ${new Intl.ListFormat('en-GB').format(others)}.`,
    '',
    `  See it:    parlour dev ${path}`,
    `  Check it:  parlour check-game ${path}`,
    `  Test it:   parlour test-game ${path}`,
    `  Play it:   PARLOUR_GAMES=${path} parlour play ${id}`,
    `  Serve it:  PARLOUR_GAMES=${path} parlour serve`,
    ...(kind === 'dice' ? ['', 'For a board game or a game with secrets, add --kind board or --kind secrets.'] : []),
  ];
  process.stdout.write(`${sanitise(lines).join('\n')}\n`);
}

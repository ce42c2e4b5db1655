import { basename, dirname, relative, sep } from 'node:path';
import type { Rules } from './rules.ts';

/** A folder counts if it is within the game's, or beside it. A game that is kept in /srv/shared shares nothing by that. */
function isShared(file: string, main: string): boolean {
  const folders = relative(dirname(main), dirname(file)).split(sep);
  const counted = folders[0] === '..' ? [folders.find((name) => name !== '..')] : folders;
  return counted.includes('shared') || /(^|\.)shared\.[^.]+$/.test(basename(file));
}

/**
 * The real paths that no screen may hold: each game's main file, and all that it imports and has not named as shared.
 * The rules may import from a screen's own file, since that is named for browsers.
 */
export const secretFiles = (games: Rules[], screens: string[]) =>
  new Set(
    games.flatMap(({ sources: [main = '', ...imported] }) => [
      main,
      ...imported.filter((file) => !isShared(file, main) && !screens.includes(file)),
    ]),
  );

export const leakOf = (file: string) =>
  `${file} is part of the rules, which no browser may be sent. Import only types from it, ` +
  'or move what both sides need to a file named shared.ts or NAME.shared.ts, or to a folder named shared.';

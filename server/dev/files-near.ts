import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { limits } from '../../shared/limits.ts';

/** Not just any file: a log that is written there would cause one reload after another. */
const SOURCE = /\.([cm]?[jt]sx?|json|css|svg)$/;

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
  } catch {
    return [];
  }
}

/**
 * What to watch while a game cannot be loaded, and so cannot say which files it is made of. Nearest first. Folders are
 * listed too, since one changes when a missing file is put in it.
 */
export function filesNear(given: string): string[] {
  const path = resolve(given);
  const folders = [statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)];
  const found = [path];
  for (const folder of folders) {
    if (found.length >= limits.devWatchedFiles) break;
    found.push(folder);
    for (const entry of entriesOf(folder)) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (SOURCE.test(entry.name)) found.push(join(folder, entry.name));
    }
  }
  return found.slice(0, limits.devWatchedFiles);
}

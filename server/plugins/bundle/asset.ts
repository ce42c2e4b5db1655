import { readFileSync, statSync } from 'node:fs';
import { endingOf, type ServedFiles } from './served-files.ts';

/** Serves a picture or a font, and gives its address. */
export function addAsset(served: ServedFiles, file: string): string {
  served.requireRoom(statSync(file).size);
  const contents = readFileSync(file);
  const isBareSvg = endingOf(file) === '.svg' && /<svg\b/.test(String(contents)) && !contents.includes('xmlns=');
  if (isBareSvg) throw new Error(`Browsers show ${file} only if its <svg> has xmlns="http://www.w3.org/2000/svg".`);
  return served.add(endingOf(file), contents);
}

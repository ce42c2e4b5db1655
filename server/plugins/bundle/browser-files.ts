import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { GameDefinition } from '../../engine/definition.ts';
import { rememberSourceMap } from '../place.ts';
import type { BundledParts } from '../plugin.ts';
import { addAsset } from './asset.ts';
import { textOf } from './build.ts';
import type { Rules } from './rules.ts';
import { bundleScreen } from './screen.ts';
import { endingOf, PICTURE_TYPES, ServedFiles } from './served-files.ts';

export interface BundleOptions {
  /** For an author's own browser. A source map holds the screen's files and their paths. */
  sourceMaps?: boolean;
}

/** The real path of a file that a definition names. */
export function namedFile({ file }: Rules, part: 'screen' | 'cover', path: string): string {
  const named = resolve(dirname(file), path);
  if (!existsSync(named)) throw new Error(`Its ${part}, ${named}, is not there.`);
  return realpathSync(named);
}

/** Makes all that browsers are sent of a game, which holds none of `secrets`. */
export async function browserFiles(
  rules: Rules,
  { id, screen, cover }: Pick<GameDefinition, 'id' | 'screen' | 'cover'>,
  secrets: Set<string>,
  { sourceMaps }: BundleOptions,
): Promise<BundledParts> {
  const served = new ServedFiles(id);
  const sources = new Set(rules.sources);
  const addresses: BundledParts['addresses'] = {};
  if (cover) {
    const file = namedFile(rules, 'cover', cover);
    if (!(endingOf(file) in PICTURE_TYPES))
      throw new Error(`Its cover must be a picture: ${Object.keys(PICTURE_TYPES).join(', ')}.`);
    sources.add(file);
    addresses.cover = addAsset(served, file);
  }
  if (screen) {
    const file = namedFile(rules, 'screen', screen);
    if (file === rules.sources[0])
      throw new Error('Its screen must be a file of its own, since every browser is sent it.');
    const options = sourceMaps ? { sourcemap: 'both' as const } : { minify: true };
    const outputs = await bundleScreen({ file, secrets, served, sources }, options);
    const serve = (ending: string) => {
      const text = textOf(outputs, `bundle${ending}`);
      return text ? served.add(ending, Buffer.from(text)) : undefined;
    };
    Object.assign(addresses, { screen: serve('.js'), styles: serve('.css') });
    const map = textOf(outputs, 'bundle.js.map');
    if (map && addresses.screen) rememberSourceMap(addresses.screen, map, dirname(file));
  }
  return { addresses, files: served.files, sources: [...sources] };
}

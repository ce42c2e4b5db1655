import { isBuiltin } from 'node:module';
import { basename, dirname } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { browserTargets } from '../../../shared/oldest-browsers.ts';
import { addAsset } from './asset.ts';
import { build, resolveAsUsual, ASKED_AGAIN } from './build.ts';
import { fromPage } from './page-modules.ts';
import { leakOf } from './secrecy.ts';
import { ASSET_TYPES, endingOf, type ServedFiles } from './served-files.ts';

export interface ScreenBuild {
  /** Its real path. */
  file: string;
  secrets: Set<string>;
  served: ServedFiles;
  /** Is given the path of every file that goes in. */
  sources: Set<string>;
}

const failure = (text: string) => ({ errors: [{ text }] });

/** Every file passes through here, by whatever import, alias or link it was reached. */
const forBrowsers = ({ secrets, served, sources }: ScreenBuild): Plugin => ({
  name: 'parlour-screen',
  setup(plugin) {
    function assetName(file: string): string {
      if (secrets.has(file)) throw new Error(leakOf(file));
      sources.add(file);
      return basename(addAsset(served, file));
    }
    plugin.onResolve({ filter: /^/ }, async (args) => {
      const { path, kind } = args;
      if (args.pluginData === ASKED_AGAIN) return undefined;
      if (/^(https?:)?\/\//.test(path) && kind !== 'dynamic-import')
        return failure(`The page loads nothing from other sites, so keep a copy of ${path} beside the screen.`);
      if (kind === 'import-statement' && path.startsWith('node:') && isBuiltin(path))
        return failure(`A screen runs in a browser, which has no ${path}.`);
      if (kind !== 'url-token' || path.startsWith('data:')) return undefined;
      const found = await resolveAsUsual(plugin, args);
      const isAsset = endingOf(found.path) in ASSET_TYPES;
      return isAsset ? { path: assetName(found.path) + found.suffix, external: true } : undefined;
    });
    plugin.onLoad({ filter: /^/, namespace: 'file' }, ({ path }) => {
      if (secrets.has(path)) return failure(leakOf(path));
      sources.add(path);
      if (!(endingOf(path) in ASSET_TYPES)) return undefined;
      return { contents: `export default new URL(${JSON.stringify(assetName(path))}, import.meta.url).href;` };
    });
  },
});

/** Gives `bundle.js`, and `bundle.css` if the screen imports styles. Its pictures are added to `served`. */
export const bundleScreen = (screen: ScreenBuild, options: BuildOptions) =>
  build(dirname(screen.file), {
    stdin: {
      contents: `export { default } from ${JSON.stringify(`./${basename(screen.file)}`)};`,
      resolveDir: dirname(screen.file),
    },
    platform: 'browser',
    target: browserTargets,
    // It cannot be rewritten for the browsers that lack it, and they fall back on the generic screen.
    supported: { 'top-level-await': true },
    jsx: 'automatic',
    jsxImportSource: 'preact',
    logOverride: { 'import-is-undefined': 'error' },
    plugins: [fromPage(), forBrowsers(screen)],
    ...options,
    define: { 'process.env.NODE_ENV': '"production"', ...options.define },
  });

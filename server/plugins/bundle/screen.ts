import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type {
  BuildOptions,
  OnLoadArgs,
  OnLoadResult,
  OnResolveArgs,
  OnResolveResult,
  Plugin,
  PluginBuild,
} from 'esbuild';
import { browserTargets } from '../../../shared/oldest-browsers.ts';
import { addAsset } from './asset.ts';
import { ASKED_AGAIN, build, readSource, reporting, resolveAsUsual } from './build.ts';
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

/** As in `new URL('./cup.png', import.meta.url)`, the other usual way to name a picture. */
const URL_BESIDE = /(?<=new URL\(\s*(['"]))[^'"\n]+(?=\1,\s*import\.meta\.url\s*,?\s*\))/g;

const isAsset = (file: string) => endingOf(file) in ASSET_TYPES;

/** Every file passes through here, by whatever import, alias or link it was reached. */
function forBrowsers({ secrets, served, sources }: ScreenBuild): Plugin {
  function admit(file: string): string {
    if (secrets.has(file)) throw new Error(leakOf(file));
    sources.add(file);
    return file;
  }
  /** Pictures are served beside the bundle, so their names are their addresses from it. */
  const assetName = (file: string) => basename(addAsset(served, admit(file)));

  async function resolveImport(plugin: PluginBuild, args: OnResolveArgs): Promise<OnResolveResult | undefined> {
    const { path, kind } = args;
    if (args.pluginData === ASKED_AGAIN) return undefined;
    if (/^(https?:)?\/\//.test(path) && kind !== 'dynamic-import')
      throw new Error(`The page loads nothing from other sites, so keep a copy of ${path} beside the screen.`);
    if (kind === 'import-statement' && path.startsWith('node:'))
      throw new Error(`A screen runs in a browser, which has no ${path}.`);
    if (kind !== 'url-token' || path.startsWith('data:')) return undefined;
    const found = await resolveAsUsual(plugin, args);
    return isAsset(found.path) ? { path: assetName(found.path) + found.suffix, external: true } : undefined;
  }

  function load({ path }: OnLoadArgs): OnLoadResult | undefined {
    if (isAsset(path)) return { contents: `export default new URL('${assetName(path)}', import.meta.url).href;` };
    if (!/\.m?[jt]sx?$/.test(admit(path))) return undefined;
    const contents = readSource(path).replace(URL_BESIDE, (named) => {
      const file = resolve(dirname(path), named);
      return isAsset(file) && existsSync(file) ? assetName(realpathSync(file)) : named;
    });
    return { contents, loader: 'default' };
  }

  return {
    name: 'parlour-screen',
    setup(plugin) {
      plugin.onResolve(
        { filter: /^/ },
        reporting((args) => resolveImport(plugin, args)),
      );
      plugin.onLoad({ filter: /^/, namespace: 'file' }, reporting(load));
    },
  };
}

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

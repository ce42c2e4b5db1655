import { realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { OnLoadArgs, OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { builtFile } from '../../assets.ts';
import { digestOf } from '../digest.ts';
import type { RulesCode } from '../import-rules.ts';
import { BUNDLE_SCHEME, rememberSourceMap } from '../place.ts';
import { ASKED_AGAIN, build, readSource, reporting, resolveAsUsual, textOf } from './build.ts';
import { isCommonJs, preamble, relocate } from './relocate.ts';

export interface Rules extends RulesCode {
  /** The real paths of the files in the bundle, the main one first. */
  sources: string[];
  /** Differs whenever the code does. */
  edition: string;
}

/** Node loads a package itself, since it may hold native code. One that is only linked may be the author's own work. */
async function isForNode(specifier: string, file: string): Promise<boolean> {
  if (file.endsWith('.node')) return true;
  if (!/^[\w@][^:]*$/.test(specifier) || !/\.[cm]?js$/.test(file)) return false;
  return file.split(sep).includes('node_modules') || (await isCommonJs(readSource(file)));
}

/** Notes the files that go into the bundle in `sources`, and those that it imports as it starts in `packages`. */
function forNode(sources: Set<string>, packages: Set<string>): Plugin {
  async function resolveImport(plugin: PluginBuild, args: OnResolveArgs): Promise<OnResolveResult | undefined> {
    const { path, kind } = args;
    if (args.pluginData === ASKED_AGAIN || kind === 'entry-point' || isBuiltin(path)) return undefined;
    const external = (file: string) => ({
      path: kind === 'require-call' ? file : pathToFileURL(file).href,
      external: true,
    });
    if (path === 'parlour/game') return external(fileURLToPath(builtFile('server/plugins/index.js')));
    if (path === 'parlour/kit') throw new Error('Only a screen can import parlour/kit, and not the rules.');
    const found = await resolveAsUsual(plugin, {
      ...args,
      path: path.startsWith('file:') ? fileURLToPath(path) : path,
    });
    // A game may try for a package that it can do without.
    if (found.errors.length > 0)
      return kind === 'import-statement' ? { errors: [{ text: found.errors[0]?.text }] } : { path, external: true };
    if (!(await isForNode(path, found.path))) return found;
    if (kind === 'import-statement') packages.add(found.path);
    return external(found.path);
  }

  async function load({ path }: OnLoadArgs): Promise<OnLoadResult | undefined> {
    sources.add(path);
    if (!/\.[cm]?[jt]s$/.test(path)) return undefined;
    const source = readSource(path);
    // What the lexer cannot read is a syntax error, which esbuild words better.
    return { contents: await relocate(source, path).catch(() => source), loader: 'default' };
  }

  return {
    name: 'parlour-rules',
    setup(plugin) {
      plugin.onResolve(
        { filter: /^/ },
        reporting((args) => resolveImport(plugin, args)),
      );
      plugin.onLoad({ filter: /^/, namespace: 'file' }, reporting(load));
    },
  };
}

/** A file and all that it imports as one module for Node, with its source map. */
export async function bundleForNode(file: string) {
  const main = realpathSync(file);
  const [sources, packages] = [new Set([main]), new Set<string>()];
  const outputs = await build(dirname(main), {
    entryPoints: [main],
    platform: 'node',
    target: `node${process.versions.node}`,
    // As Node resolves a package, without what only bundlers read.
    conditions: [],
    mainFields: ['main'],
    ignoreAnnotations: true,
    banner: { js: preamble(main) },
    sourcemap: 'external',
    sourcesContent: false,
    plugins: [forNode(sources, packages)],
  });
  const [code = '', map = ''] = ['bundle.js', 'bundle.js.map'].map((name) => textOf(outputs, name));
  return { code, map, folder: dirname(main), sources: [...sources], packages: [...packages] };
}

export async function bundleRules(file: string): Promise<Rules> {
  const { code, map, folder, ...files } = await bundleForNode(file);
  const name = BUNDLE_SCHEME + digestOf(code + map);
  rememberSourceMap(name, map, folder);
  return { file, code: `${code}//# sourceURL=${name}\n`, ...files, edition: digestOf(code) };
}

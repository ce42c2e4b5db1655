import { existsSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { OnLoadArgs, OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { builtFile } from '../../assets.ts';
import { digestOf } from '../digest.ts';
import type { RulesCode } from '../import-rules.ts';
import { BUNDLE_SCHEME, rememberSourceMap } from '../place.ts';
import { ASKED_AGAIN, build, readSource, reporting, resolveAsUsual, textOf } from './build.ts';
import { isCommonJs, preamble, relocate } from './relocate.ts';

export interface Rules extends RulesCode {
  /** The real paths of the files in the bundle, the main one first, and of the data that they name. */
  sources: string[];
  /** Differs whenever the code does. */
  edition: string;
}

/** As in `readFileSync(new URL('./answers.json', import.meta.url))`, which is no import. */
const NAME_OF_DATA = /(?<=['"`])[^'"`\n]{1,200}\.(json|txt|cjs)(?=['"`])/g;

const dataNamedIn = (source: string, file: string) =>
  (source.match(NAME_OF_DATA) ?? [])
    .map((name) => resolve(dirname(file), name))
    .filter(existsSync)
    .map((data) => realpathSync(data));

/** The folder of the installed package that a file is in. */
const packageOf = (file: string) => /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];

/** Node loads a package itself, since it may hold native code. The game's own, or one that is only linked, is bundled. */
async function isForNode(specifier: string, file: string, main: string): Promise<boolean> {
  if (file.endsWith('.node')) return true;
  if (!/^[\w@][^:]*$/.test(specifier) || !/\.[cm]?js$/.test(file)) return false;
  return packageOf(file) ? packageOf(file) !== packageOf(main) : isCommonJs(readSource(file));
}

/** Notes the files that go into the bundle in `sources`, and those that it imports as it starts in `packages`. */
function forNode(main: string, sources: Set<string>, packages: Set<string>): Plugin {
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
    if (!(await isForNode(path, found.path, main))) return found;
    if (kind === 'import-statement') packages.add(found.path);
    return external(found.path);
  }

  async function load({ path }: OnLoadArgs): Promise<OnLoadResult | undefined> {
    sources.add(path);
    if (!/\.[cm]?[jt]s$/.test(path)) return undefined;
    const source = readSource(path);
    for (const data of dataNamedIn(source, path)) sources.add(data);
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
    plugins: [forNode(main, sources, packages)],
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

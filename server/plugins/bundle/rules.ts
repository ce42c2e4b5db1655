import { readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { builtFile } from '../../assets.ts';
import { digestOf } from '../digest.ts';
import type { RulesCode } from '../import-rules.ts';
import { BUNDLE_SCHEME, rememberSourceMap } from '../place.ts';
import { ASKED_AGAIN, build, resolveAsUsual, textOf } from './build.ts';
import { preamble, relocate } from './relocate.ts';

export interface Rules extends RulesCode {
  /** The real paths of the files in the bundle, the main one first. */
  sources: string[];
  /** Differs whenever the code does. */
  edition: string;
}

/** Node loads an installed package itself, since it may hold native code or read its own files. */
const isForNode = (specifier: string, file: string) =>
  file.endsWith('.node') || (/^[\w@]/.test(specifier) && /[\\/]node_modules[\\/].*\.[cm]?js$/.test(file));

async function resolveForNode(plugin: PluginBuild, args: OnResolveArgs): Promise<OnResolveResult | undefined> {
  const { path, kind } = args;
  if (args.pluginData === ASKED_AGAIN || kind === 'entry-point' || isBuiltin(path)) return undefined;
  const external = (file: string) => ({
    path: kind === 'require-call' ? file : pathToFileURL(file).href,
    external: true,
  });
  if (path === 'parlour/game') return external(fileURLToPath(builtFile('server/plugins/index.js')));
  if (path === 'parlour/kit') return { errors: [{ text: 'Only a screen can import parlour/kit, and not the rules.' }] };
  const found = await resolveAsUsual(plugin, { ...args, path: path.startsWith('file:') ? fileURLToPath(path) : path });
  // A game may try for a package that it can do without.
  if (found.errors.length > 0) return kind === 'import-statement' ? undefined : { path, external: true };
  return isForNode(path, found.path) ? external(found.path) : found;
}

function readSource(file: string): string {
  const bytes = readFileSync(file);
  if (/^(fffe|feff)/.test(bytes.toString('hex', 0, 2))) throw new Error(`${file} is in UTF-16. Save it as UTF-8.`);
  return bytes.toString();
}

const forNode = (sources: Set<string>): Plugin => ({
  name: 'parlour-rules',
  setup(plugin) {
    plugin.onResolve({ filter: /^/ }, (args) => resolveForNode(plugin, args));
    plugin.onLoad({ filter: /^/, namespace: 'file' }, async ({ path }) => {
      sources.add(path);
      if (!/\.[cm]?[jt]s$/.test(path)) return undefined;
      const source = readSource(path);
      // What the lexer cannot read is a syntax error, which esbuild words better.
      return { contents: await relocate(source, path).catch(() => source), loader: 'default' };
    });
  },
});

/** A file and all that it imports as one module for Node, with its source map. */
export async function bundleForNode(file: string) {
  const main = realpathSync(file);
  const sources = new Set([main]);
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
    plugins: [forNode(sources)],
  });
  const [code = '', map = ''] = ['bundle.js', 'bundle.js.map'].map((name) => textOf(outputs, name));
  return { code, map, folder: dirname(main), sources: [...sources] };
}

export async function bundleRules(file: string): Promise<Rules> {
  const { code, map, folder, sources } = await bundleForNode(file);
  const name = BUNDLE_SCHEME + digestOf(code + map);
  rememberSourceMap(name, map, folder);
  return { file, code: `${code}//# sourceURL=${name}\n`, sources, edition: digestOf(code) };
}

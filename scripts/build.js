// Builds the parts of dist whose sources have changed: all of them, or those named on the command line.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { requireBuildPackages } from './install.js';
import { root } from './run.js';

/**
 * Files by their paths from the project's folder, with forward slashes.
 * @param {string[]} paths
 * @returns {string[]}
 */
function filesIn(...paths) {
  return paths.flatMap((path) =>
    statSync(join(root, path)).isFile()
      ? [path]
      : readdirSync(join(root, path), { recursive: true, encoding: 'utf8' })
          .map((file) => `${path}/${file.replaceAll(sep, '/')}`)
          .filter((file) => statSync(join(root, file)).isFile())
          .sort(),
  );
}

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 * @param {number} [mode]
 */
function write(path, contents, mode) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), contents, { mode });
}

/** The package's exports. */
const published = ['client/connection/index.ts', 'server/plugins/index.ts', 'client/web/kit/index.ts'];

/**
 * Only strips the types. Checking them is for `npm test`.
 * @param {string[]} sources
 */
async function buildServer(sources) {
  const { default: ts } = await import('typescript');
  const compilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    verbatimModuleSyntax: true,
    rewriteRelativeImportExtensions: true,
  };
  for (const folder of ['server', 'client', 'shared', 'starters'])
    rmSync(join(root, 'dist', folder), { recursive: true, force: true });
  for (const fileName of sources.filter((file) => !file.startsWith('client/web/'))) {
    if (fileName.endsWith('.py') || fileName.startsWith('starters/')) {
      write(`dist/${fileName}`, readFileSync(join(root, fileName)));
      continue;
    }
    const { outputText } = ts.transpileModule(readFileSync(join(root, fileName), 'utf8'), {
      compilerOptions,
      fileName,
    });
    write(`dist/${fileName.replace(/\.ts$/, '.js')}`, outputText, outputText.startsWith('#!') ? 0o755 : undefined);
  }
  await listPageModules();
  // The set grows by what each file's types import.
  const typed = new Set(published);
  for (const fileName of typed) {
    const source = readFileSync(join(root, fileName), 'utf8');
    const { outputText } = ts.transpileDeclaration(source, { compilerOptions, fileName });
    const types = outputText.replace(/^import '.*\.css';\n/gm, '');
    for (const [, path = ''] of types.matchAll(/'(\.[^']*\.tsx?)';/g)) typed.add(posix.join(fileName, '..', path));
    write(`dist/${fileName.replace(/\.tsx?$/, '.d.ts')}`, types.replace(/\.tsx?';/g, ".js';"));
  }
  await declareAssets();
}

/** Tells an author's editor what a screen gets by importing styles or a picture. */
async function declareAssets() {
  const { ASSET_TYPES } = await import(new URL('../dist/server/plugins/bundle/served-files.js', import.meta.url).href);
  const declare = (/** @type {string} */ ending, type = 'string') =>
    `declare module '*${ending}' { const value: ${type}; export default value; }\n`;
  const modules = [declare('.module.css', 'Record<string, string>'), "declare module '*.css' {}\n"];
  write(
    'dist/client/web/kit/assets.d.ts',
    [...modules, ...Object.keys(ASSET_TYPES).map((ending) => declare(ending))].join(''),
  );
  appendFileSync(join(root, 'dist/client/web/kit/index.d.ts'), "import './assets.js';\n");
}

/** Lists what each module that the page supplies exports, so that a screen which imports anything else fails to bundle. */
async function listPageModules() {
  const { init, parse } = await import('es-module-lexer');
  await init();
  const [, ofKit] = parse(readFileSync(join(root, 'client/web/kit/index.ts'), 'utf8'));
  const modules = {
    preact: Object.keys(await import('preact')),
    'preact/hooks': Object.keys(await import('preact/hooks')),
    'preact/jsx-runtime': Object.keys(await import('preact/jsx-runtime')),
    'parlour/kit': ofKit.flatMap((each) => ('name' in each && !each.typeOnly ? [each.name] : [])),
  };
  write('dist/server/plugins/bundle/page-modules.json', JSON.stringify(modules));
}

async function buildWeb() {
  // The English catalogues are made from the code, so a new message works at once.
  for (const client of ['web', 'dev'])
    rmSync(join(root, `client/${client}/locales/en`), { recursive: true, force: true });
  const extract = [
    'node_modules/@lingui/cli/dist/lingui.js',
    'extract',
    '--clean',
    '--overwrite',
    '--locale=en',
    '--workers=1',
  ];
  execFileSync(process.execPath, extract, { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
  const { build } = await import('vite');
  // Vite would otherwise follow NODE_ENV, which a test runner sets.
  process.env.NODE_ENV = 'production';
  await build({ configFile: join(root, 'vite.config.ts'), root: join(root, 'client/web'), logLevel: 'warn' });
  await build({ configFile: join(root, 'client/dev/vite.config.ts'), logLevel: 'warn' });
  for (const file of filesIn('dist/web').filter((name) => /\.(js|css|svg|webmanifest)$/.test(name))) {
    const contents = readFileSync(join(root, file));
    write(`${file}.br`, brotliCompressSync(contents));
    write(`${file}.gz`, gzipSync(contents, { level: 9 }));
  }
}

const parts = {
  server: {
    sources: filesIn('server', 'client', 'shared')
      .filter((file) => /^(?!client\/dev\/|client\/web\/(?!kit\/)|.*\/assembly\/).*\.(tsx?|py)$/.test(file))
      .concat(filesIn('starters')),
    product: 'dist/server/app.js',
    build: buildServer,
  },
  solver: {
    sources: filesIn('server/games/connect-four/solver', 'scripts/build-solver.js'),
    product: 'dist/assets/connect-four/solver.wasm',
    build: async () => (await import('./build-solver.js')).buildSolver(),
  },
  web: {
    sources: filesIn('client', 'shared', 'vite.config.ts', 'lingui.config.js', 'scripts').filter(
      (file) => !/^client\/(terminal|\w+\/locales\/en)\//.test(file),
    ),
    product: 'dist/web/index.html',
    build: buildWeb,
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) {
  console.error(`There is no part "${unknown}" to build. The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

requireBuildPackages();

for (const [name, { sources, product, build }] of Object.entries(parts)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const hash = createHash('sha256');
  for (const file of [...sources, 'package-lock.json', 'scripts/build.js'].filter((each) =>
    existsSync(join(root, each)),
  )) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stamp = `.cache/built/${name}`;
  const isBuilt = [product, stamp].every((file) => existsSync(join(root, file)));
  if (isBuilt && readFileSync(join(root, stamp), 'utf8') === fingerprint) continue;
  // On standard error, since `npm pack` prints its result on standard output.
  console.error(`Building the ${name === 'web' ? 'web client' : name}.`);
  write(stamp, '');
  await build(sources);
  write(stamp, fingerprint);
}

import { execFile, execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { findProgram } from '../../scripts/programs.js';
import { previewGame } from '../support/dev.ts';
import { call, gather } from '../support/player.ts';
import { cleanEnv, startServer } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'parlour-package-'));
const installed = join(folder, 'package');
const command = join(installed, manifest.bin.parlour);
let files: string[];

const parlour = (input: string, ...args: string[]) =>
  execFileSync(process.execPath, [command, ...args], { input, cwd: folder, env: cleanEnv, encoding: 'utf8' });

function link(name: string, project: string) {
  mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
  symlinkSync(realpathSync(join('node_modules', name)), join(project, 'node_modules', name), 'junction');
}

/** Unpacks the tarball outside the checkout, beside its runtime dependencies and no others. */
beforeAll(() => {
  const args = ['pack', '--json', '--ignore-scripts', '--pack-destination', folder];
  const report = execFileSync('npm', args, { encoding: 'utf8', shell: process.platform === 'win32' });
  // A list up to npm 11, and keyed by name from npm 12.
  const [packed] = Object.values<{ filename: string; files: { path: string }[] }>(JSON.parse(report));
  files = packed.files.map(({ path }) => path);
  execFileSync('tar', ['-xzf', packed.filename], { cwd: folder });
  for (const name of Object.keys(manifest.dependencies)) link(name, folder);
  symlinkSync(installed, join(folder, 'node_modules/parlour'), 'junction');
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it('holds the built product, the manual and the examples, and no tests, benchmarks or sources', () => {
  expect(files).toEqual(
    expect.arrayContaining([
      'dist/web/index.html',
      'dist/dev/index.html',
      'dist/assets/connect-four/solver.wasm',
      'dist/assets/connect-four/book.bin',
      'docs/hosting.md',
    ]),
  );
  expect(files.filter((file) => !/^(dist|docs|examples|deploy\/systemd)\//.test(file)).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  const product = files.filter((file) => !/^(examples|dist\/starters)\//.test(file));
  expect(product.filter((file) => /(?<!\.d)\.(tsx?|map)$|test(?!-game)|bench/.test(file))).toEqual([]);
});

it('holds every example that the manual links to', () => {
  const pages = files.filter((file) => file.endsWith('.md')).map((file) => readFileSync(join(installed, file), 'utf8'));
  const linked = [...pages.join().matchAll(/\]\((?:\.\.\/)?(examples\/[^)#]*)/g)].map(([, path]) => path);
  expect(linked).toContain('examples/high-card/game.mjs');
  expect(linked.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

it('uses each of its runtime dependencies, and no other package', () => {
  const code = files
    .filter((file) => /^dist\/(?!web|dev).*\.js$/.test(file))
    .map((file) => readFileSync(join(installed, file), 'utf8'));
  const imports = [...code.join('\n').matchAll(/(?:^import .*|\bimport\()'((?:@[\w-]+\/)?\w[^'/]*)[^']*'[;)]/gm)];
  const packages = new Set(imports.map(([, name]) => name).filter((name) => !isBuiltin(name)));
  // The last two are the types of a game's screen and tests.
  expect(new Set([...packages, 'preact', '@types/node'])).toEqual(new Set(Object.keys(manifest.dependencies)));
});

it('solves and plays', () => {
  expect(parlour('', '--version')).toBe(`${manifest.version}\n`);
  expect(parlour('4\n4444443332\n', 'solve')).toMatch(/^4 -1\n4444443332 -?\d+\n$/);
  expect(parlour('1\n2\n1\n2\n1\n2\n1\n', 'play', 'connect-four', '--vs', 'human')).toMatch(/Red wins/);
});

it('runs agents in Python and JavaScript', () => {
  writeFileSync(join(folder, 'a.py'), 'def agent(): return 0');
  writeFileSync(join(folder, 'b.mjs'), 'export default () => 1;');
  const args = [command, 'arena', 'a.py', 'b.mjs', '--games', '1', '--move-ms', '600000'];
  const env = { ...cleanEnv, PATH: dirname(findProgram('python3')) + delimiter + process.env.PATH };
  const report = execFileSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  expect(report).toMatch(/^1\. a\.py +- +1-0-0$/m);
  expect(report).not.toContain('forfeited');
});

it('serves the web client, and a game against the perfect bot', async () => {
  const server = await startServer({}, [], command);
  onTestFinished(() => server.stop());
  const script = /src="\.(\/assets\/.*?\.js)"/.exec((await call(server.url, '/')).body)![1];
  expect((await call(server.url, script)).status).toBe(200);
  const [ann] = await gather(server.url, 'connect-four', ['Ann']);
  await ann.act({ type: 'add-bot', bot: { kind: 'perfect' } });
  await ann.act({ type: 'arrange-seats', order: [1, 0] });
  await ann.act({ type: 'start' });
  expect(await ann.until(({ match }) => match?.events[0])).toMatchObject({ column: 4 });
  ann.close();
});

it('previews an example', async () => {
  const { url, until } = await previewGame('examples/name-the-cat', { folder: installed, program: command });
  expect((await until(({ shown }) => shown)).names).toHaveLength(3);
  for (const path of ['/', '/dev/page.js', '/dev/device.js']) expect((await call(url, path)).status).toBe(200);
});

it('exports a little, with types that stand alone, for a game and a player written outside', async () => {
  parlour('', 'new-game', 'mine');
  const server = await startServer({ PARLOUR_GAMES: join(folder, 'mine') }, [], command);
  onTestFinished(() => server.stop());
  const program = readFileSync('test/fixtures/outside-program.mjs', 'utf8');
  writeFileSync(join(folder, 'program.mjs'), program.replace('http://localhost:3000', server.url));
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: folder, env: cleanEnv });
  const strictly = '--noEmit --strict --allowJs --checkJs --module nodenext --target es2023'.split(' ');
  await node(realpathSync('node_modules/typescript/bin/tsc'), ...strictly, 'program.mjs');
  expect(JSON.parse((await node('program.mjs')).stdout)).toEqual({
    exported: ['checkGame', 'readPhrase', 'shuffled', 'connect', 'createRoom', 'joinRoom'],
    report: { matches: expect.any(Number) },
    winners: [expect.any(Number)],
  });
  await expect(node('-e', 'import("parlour/dist/server/app.js")')).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
});

it('makes a typed game with a screen, and serves it by the name of its package', async () => {
  const game = join(folder, 'node_modules/cups');
  parlour('', 'new-game', game, '--kind', 'secrets');
  expect(parlour('', 'test-game', game)).toContain('pass 3');
  const server = await startServer({ PARLOUR_GAMES: 'cups' }, [], command);
  onTestFinished(() => server.stop());
  const [screen] = /screens\/cups-\w+\.js/.exec((await call(server.url, '/')).body)!;
  expect((await call(server.url, `/${screen}`)).body).toContain('Where will you hide the coin?');

  // Without the starter's tsconfig.json, the types come through the package's exports.
  const flags = '--noEmit --strict --allowImportingTsExtensions --module nodenext --target es2023 --jsx react-jsx';
  const args = [realpathSync('node_modules/typescript/bin/tsc'), ...flags.split(' '), '--jsxImportSource', 'preact'];
  await promisify(execFile)(process.execPath, [...args, join(game, 'screen.tsx')], { cwd: folder });
});

it("says what to do when SQLite's driver was never built, or does not load", async () => {
  const driver = join(installed, 'node_modules/better-sqlite3');
  onTestFinished(() => rmSync(dirname(driver), { recursive: true }));
  for (const part of ['package.json', 'lib'])
    cpSync(join('node_modules/better-sqlite3', part), join(driver, part), { recursive: true });
  link('bindings', installed);
  const advice = /exited with 1: .*driver is not built for this version of Node.*--allow-scripts=better-sqlite3/;
  await expect(startServer({}, [], command)).rejects.toThrow(advice);

  mkdirSync(join(driver, 'build'));
  writeFileSync(join(driver, 'build/better_sqlite3.node'), 'Not for this Node.');
  await expect(startServer({}, [], command)).rejects.toThrow(advice);
});

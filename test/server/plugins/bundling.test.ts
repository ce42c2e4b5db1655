import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tryScreen } from '../../../server/plugins/bundle/try-screen.ts';
import type { LoadError } from '../../../server/plugins/load-error.ts';
import { loadGames, loadInThread } from '../../../server/plugins/load.ts';
import { placeIn } from '../../../server/plugins/place.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { runCommand } from '../../support/command.ts';
import { gameSource, picture, writeFiles, type Files } from '../../support/game-folder.ts';
import { call, gather } from '../../support/player.ts';
import { ownServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';

const failureOf = (...paths: string[]) =>
  loadGames(paths).then(
    () => expect.fail('It loads.'),
    (error: LoadError) => error,
  );
const titleOf = async (folder: string) => (await loadGames([folder]))[0].definition.title;
const titled = (code: string) => `${code}\n${gameSource('title: String(title)')}`;
const withScreen = (screen: string, rules = ''): Files => ({
  'game.ts': rules + gameSource("screen: './screen.tsx'"),
  'screen.tsx': screen,
});
const packageOf = (name: string, source: string, folder = `node_modules/${name}`) => ({
  [`${folder}/package.json`]: JSON.stringify({ name, type: 'module', exports: { import: './main.js' } }),
  [`${folder}/main.js`]: source,
});
const READ_BESIDE = `import { readFileSync } from 'node:fs';
  export const title = readFileSync(new URL('title.txt', import.meta.url), 'utf8');`;

describe('the rules', () => {
  const other = "export const title = 'Found';";
  it.each<[string, Files]>([
    ['TypeScript', { 'game.ts': titled("import { title } from './a.js'; enum E { A }"), 'a.ts': other }],
    ['JSON', { 'game.mjs': titled("import title from './a.json' with { type: 'json' };"), 'a.json': '"Found"' }],
    ['a top-level await', { 'game.mjs': titled("const title = await Promise.resolve('Found');") }],
    ['a mark of UTF-8, and CRLF', { 'game.ts': `\ufeff${titled(other)}`.replaceAll('\n', '\r\n') }],
    [
      'a file beside an inner module',
      { 'game.mjs': titled("import { title } from './in/a.mjs';"), 'in/a.mjs': READ_BESIDE, 'in/title.txt': 'Found' },
    ],
    [
      'an import by a computed name',
      {
        'game.mjs': titled("const name = 'a.mjs', { title } = await import('./' + name);"),
        'a.mjs': other,
        'b.md': '#',
      },
    ],
    [
      'import.meta.resolve',
      { 'game.mjs': titled("const { title } = await import(import.meta.resolve('p'));"), ...packageOf('p', other) },
    ],
    [
      'a package that reads its own files',
      {
        'game.ts': titled("import { title } from 'p';"),
        ...packageOf('p', READ_BESIDE),
        'node_modules/p/title.txt': 'Found',
      },
    ],
    [
      'a package that may be missing',
      { 'game.mjs': titled("const title = await import('nil').catch(() => 'Found');") },
    ],
    [
      'CommonJS',
      {
        'game.js': titled("const title = require('fs').readFileSync(__dirname + '/a.txt');").replace(
          'export default',
          'module.exports =',
        ),
        'a.txt': 'Found',
      },
    ],
    [
      'parlour/game',
      { 'game.ts': titled("import { shuffled } from 'parlour/game'; const [title] = shuffled(['Found'], () => 0);") },
    ],
    ['a broken tsconfig.json nearby', { 'game.ts': titled(other), 'tsconfig.json': '{' }],
    ['JavaScript beside its source', { 'game.js': titled(other), 'game.ts': gameSource() }],
  ])('may use %s', async (_what, files) => {
    const odd = Object.entries(files).map(([path, contents]) => [`Zoë's #1 100%/${path}`, contents]);
    expect(await titleOf(join(writeFiles(Object.fromEntries(odd)), "Zoë's #1 100%"))).toBe('Found');
  });

  it('may use a native package', async () => {
    const code = `import Database from 'better-sqlite3'; const title = new Database().prepare("select 'Found'").pluck().get();`;
    const folder = writeFiles({ 'game.ts': titled(code) });
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(realpathSync('node_modules/better-sqlite3'), join(folder, 'node_modules/better-sqlite3'), 'junction');
    expect(await titleOf(folder)).toBe('Found');
  });

  it.each([
    ['type T = 1;\nconst é = ;', 'Unexpected ";"', 2, 11],
    ["type T = 1;\nimport './gone.ts';", 'Could not resolve "./gone.ts"', 2, 8],
    ["interface T {\n}\nthrow new Error('No cards');", 'No cards', 3, 7],
    ["import { Vote } from 'parlour/kit'; Vote;", 'Only a screen can import parlour/kit', 1, 22],
  ])('that fail to load name the file and the line: %#', async (code, words, line, column) => {
    const folder = writeFiles({ 'game.ts': `import './é 100%/a.ts';${gameSource()}`, 'é 100%/a.ts': code });
    const { stderr } = await runCommand(['check-game', folder]);
    expect(stderr).toContain(words);
    expect(stderr).toContain(`\n    at ${join(folder, 'é 100%/a.ts')}:${line}:${column}\n`);
  });

  it('are read afresh by each load, which lists their files', async () => {
    const folder = writeFiles({ 'game.ts': titled("import { title } from './a.ts';"), 'a.ts': other });
    const [before] = await loadInThread([folder]);
    writeFiles({ 'a.ts': "export const title = 'Edited';" }, folder);
    const [after] = await loadInThread([folder]);
    expect(after).toMatchObject({ title: 'Edited', sources: [join(folder, 'game.ts'), join(folder, 'a.ts')] });
    expect(after.edition).not.toBe(before.edition);
  });

  it('in a folder of games are told from types and tests', async () => {
    const files = { 'a.mjs': gameSource("id: 'a'"), 'b.ts': gameSource("id: 'b'"), 'c/game.ts': gameSource("id: 'c'") };
    const folder = writeFiles({ ...files, 'a.d.ts': 'export default 1;', 'b.test.ts': '', 'types.ts': 'export {};' });
    expect((await loadGames([folder])).map(({ definition }) => definition.id)).toEqual(['a', 'b', 'c']);
  });
});

it("names the author's line of a fault in the terminal, and in the check", async () => {
  const folder = writeFiles({ 'game.ts': `interface Move {\n}\n${gameSource('play: (state) => state.no.such')}` });
  const place = `    at ${join(folder, 'game.ts')}:3:`;
  expect((await runCommand('play mine', ['1'], { env: { PARLOUR_GAMES: folder } })).stderr).toContain(place);
  expect((await runCommand(['check-game', folder])).stderr).toContain(place);
});

it('checks and plays a game by the name of its package', async () => {
  const folder = writeFiles({
    'node_modules/@ann/mine/package.json': '{ "exports": "./src/rules.ts" }',
    'node_modules/@ann/mine/src/rules.ts': gameSource(),
  });
  expect((await runCommand('check-game @ann/mine', '', { folder })).stdout).toMatch(/^Mine: no fault/);
  const played = await runCommand('play mine', ['1', '1'], { folder, env: { PARLOUR_GAMES: '@ann/mine' } });
  expect(played.stdout).toMatch(/win/);
  expect((await runCommand('check-game @ann/other', '', { folder })).stderr).toContain(
    '@ann/other cannot be loaded. There is no such file, folder or installed package.',
  );
});

describe('a screen is refused if it would hold', () => {
  const secret = { 'answers.ts': "export default 'swordfish';" };
  const rules = "import answer from './answers.ts'; answer;";
  const importing = (from: string, how = '') =>
    withScreen(`import it from '${from}' ${how}; export default () => it;`, rules);
  it.each<[string, Files]>([
    ['the main file', importing('./game.ts')],
    ['a file that the rules import', importing('./answers.ts')],
    [
      'one by way of a shared file',
      { ...importing('./shared.ts'), 'shared.ts': "export { default } from './answers';" },
    ],
    ['one as text', importing('./answers.ts', "with { type: 'text' }")],
    ['one with a query', importing('./answers.ts?raw')],
    ['one that it imports later', withScreen("export default () => import('./answers.ts');", rules)],
    ['one among many', withScreen('export default (name) => import(`./${name}.ts`);', rules)],
    [
      'one in its styles',
      { ...withScreen("import './a.css'; export default () => 1;", rules), 'a.css': 'a { mask: url(./game.ts) }' },
    ],
    [
      'data that the rules read',
      {
        ...withScreen(
          "export { default } from './a.json';",
          "import fs from 'node:fs'; fs.readFileSync(new URL('a.json', import.meta.url));",
        ),
        'a.json': '"swordfish"',
      },
    ],
    [
      'a package that is a game',
      {
        ...importing('base'),
        'game.ts': "import base from 'base'; export default { ...base, screen: './screen.tsx' };",
        ...packageOf('base', gameSource()),
      },
    ],
  ])('%s', async (_what, files) => {
    expect((await failureOf(writeFiles({ ...secret, ...files }))).message).toMatch(
      /is part of the rules.*\n +at .*:1:/,
    );
  });

  it('one behind a link, or in a game that is kept in a folder named shared', async () => {
    const folder = writeFiles({ ...secret, ...importing('./open/answers.ts') }, join(writeFiles({}), 'shared'));
    symlinkSync(folder, join(folder, 'open'), 'junction');
    expect((await failureOf(folder)).message).toContain(`${join(folder, 'answers.ts')} is part of the rules`);
  });

  it('one that an installed game imports by the name of its own package', async () => {
    const files = {
      ...withScreen("export { default } from './main.js';", "import answer from 'mine'; answer;"),
      ...packageOf('mine', "export default 'swordfish';", '.'),
    };
    const folder = writeFiles(files, join(writeFiles({}), 'node_modules', 'mine'));
    expect((await failureOf(folder)).message).toContain('main.js is part of the rules');
  });

  it("another game's rules", async () => {
    const folder = writeFiles({ ...secret, ...importing('./other.mjs'), 'other.mjs': gameSource("id: 'other'") });
    expect((await failureOf(folder, join(folder, 'other.mjs'))).message).toContain('other.mjs is part of the rules');
  });
});

describe('a screen that would not load', () => {
  it.each([
    ['export default () => <p>;', 'Unexpected end of file'],
    ['export const draw = () => 1;', 'No matching export in "screen.tsx" for import "default"'],
    ["import './gone.css'; export default () => 1;", 'Could not resolve "./gone.css"'],
    ["import { Dice } from 'parlour/kit'; export default () => <Dice />;", 'for import "Dice"'],
    ["import * as kit from 'parlour/kit'; export default () => kit.Dice;", 'Import "Dice" will always be undefined'],
    ["import fs from 'node:fs'; export default () => fs;", 'a browser, which has no node:fs'],
    ["import { checkGame } from 'parlour/game'; export default checkGame;", 'only types from parlour/game'],
    ["import 'https://example.invalid/a.js'; export default () => 1;", 'loads nothing from other sites'],
    ["import bare from './bare.svg'; export default () => bare;", 'only if its <svg> has xmlns'],
  ])('is not bundled: %s', async (code, words) => {
    expect((await failureOf(writeFiles({ ...withScreen(code), 'bare.svg': '<svg/>' }))).message).toContain(words);
  });

  it.each([
    ["\nthrow new Error('Not yet'); export default () => 1;", /fails as it loads: Error: Not yet\n.*screen\.tsx:2:/],
    ['document.title = process.env.TITLE; export default () => 1;', /process is not defined\n.*screen\.tsx:1:/],
    ['export default { table: () => 1 };', /must be a function, or an object with a Table/],
  ])('fails the check: %s', async (code, words) => {
    expect(await runCommand(['check-game', writeFiles(withScreen(code))])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(words),
    });
  });

  it.each([
    "const kept = JSON.parse(localStorage.getItem('kept')); export default () => kept;",
    'const { width } = screen; class A extends HTMLElement {} export default () => new A(width);',
    '(async () => JSON.parse(localStorage.a))(); export default () => 1;',
    "import { Component } from 'preact'; export default { Table: class extends Component {} };",
  ])('is not taken for one that needs a page: %s', async (code) => {
    expect(await tryScreen(join(writeFiles(withScreen(code)), 'screen.tsx'))).toBeUndefined();
  });

  it('in the oldest browsers gets a warning', async () => {
    const { code, stderr } = await runCommand([
      'check-game',
      writeFiles(withScreen('await 1; export default () => 1;')),
    ]);
    expect([code, stderr]).toEqual([0, expect.stringContaining('top-level await')]);
  });
});

it.each<[string, Files, string]>([
  ['is no picture', { 'game.ts': gameSource("cover: './game.ts'") }, 'Its cover must be a picture'],
  ['is missing', { 'game.ts': gameSource("cover: './a.png'") }, 'a.png, is not there'],
  [
    'is too large',
    { 'game.ts': gameSource("cover: './a.png'"), 'a.png': new Uint8Array(limits.pluginFilesBytes + 1) },
    'more than 16 MB',
  ],
])('refuses a cover that %s', async (_how, files, words) => {
  expect((await failureOf(writeFiles(files))).message).toContain(words);
});

it("maps a browser's stack to the screen's source, when source maps are asked for", async () => {
  const folder = writeFiles(withScreen("import { h } from 'preact';\n\nexport default () => h(missing);"));
  const [{ plugin, files }] = await loadInThread([folder], { sourceMaps: true });
  const lines = String(files!.get(plugin!.screen!)!.contents).split('\n');
  const line = lines.findIndex((each) => each.includes('missing'));
  const frame = `at http://localhost:3000/${plugin!.screen}:${line + 1}:${lines[line].indexOf('missing') + 1}`;
  expect(placeIn(frame)).toEqual({ file: join(folder, 'screen.tsx'), line: 3, column: 24 });
});

it("serves a screen for old browsers with nothing of the rules, and logs a fault at the author's line", async () => {
  const folder = writeFiles({
    'game.ts': `import { play } from './play.ts'; import { SUIT } from './cards.shared.ts'; import { say } from 'words';
      export type View = { n: number }; ${gameSource("play, description: say(SUIT), screen: 'screen.tsx', cover: 'cover.svg'")}`,
    'play.ts':
      "type State = {\n  n: number;\n};\nexport function play(state: State) {\n  throw new Error('swordfish');\n}",
    'cards.shared.ts': "export const SUIT = 'hearts';",
    ...packageOf('words', 'export const say = (text) => text;'),
    'screen.tsx': `import { type View } from './game.ts'; import { SUIT } from './cards.shared.ts'; import { say } from 'words';
      import './screen.css'; export default { Table: ({ view }: { view?: View }) => <p>{view?.n ?? say(SUIT)}</p> };`,
    'screen.css': 'p { inset: 0; & b { background: url(./cover.svg) } }',
    'cover.svg': picture('red'),
  });
  const server = await ownServer({ PARLOUR_GAMES: folder });
  const page: string = (await call(server.url, '/')).body;
  const addresses = page.match(/screens\/[\w.-]+/g)!.sort((one, other) => one.at(-2)!.localeCompare(other.at(-2)!));
  const [script, styles, cover] = await Promise.all(
    addresses.map(async (address) => (await fetch(`${server.url}/${address}`)).text()),
  );
  expect([page, script, styles].join()).not.toMatch(
    new RegExp(`swordfish|sourceMappingURL|${basename(folder)}|\\.tsx?\\b`),
  );
  expect(script).toContain('hearts');
  expect(script).not.toMatch(/\?\.|\?\?/);
  expect(styles).toBe(`p{top:0;right:0;bottom:0;left:0}p b{background:url(${basename(addresses[2])})}\n`);
  expect(cover).toBe(picture('red'));
  for (const name of ['game.ts', '..%2Fgame.ts', `${basename(addresses[0])}.map`])
    expect((await call(server.url, `/screens/${name}`)).status).toBe(404);

  const [ann] = await gather(server.url, 'mine' as GameId, ['Ann']);
  await ann.act({ type: 'start' });
  await expect(ann.move()).rejects.toThrow();
  await soon(() => expect(server.output).toContain(`in play() at ${join(folder, 'play.ts')}:5:9`));
  expect(JSON.stringify(ann.heard)).not.toMatch(/swordfish|play\.ts/);
});

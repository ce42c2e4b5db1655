import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtFile } from '../assets.ts';

const built = (path: string) => fileURLToPath(builtFile(path));
const folderOf = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** The files of one of the games in starters/, by name, under a new id and title. */
export function starterFiles(kind: string, id: string, title: string): Map<string, string> {
  const folder = built(`starters/${kind}`);
  const rename = (text: string) => text.replace("id: 'my-game'", `id: '${id}'`).replace('My game', title);
  return new Map(readdirSync(folder).map((name) => [name, rename(readFileSync(join(folder, name), 'utf8'))]));
}

/** What npm and an editor need. The types are this Parlour's own, so that nothing has to be installed. */
export function projectFiles(id: string, main: string): Map<string, string> {
  const manifest = {
    name: id,
    version: '0.1.0',
    type: 'module',
    exports: `./${main}`,
    scripts: { test: 'parlour test-game .' },
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    checkJs: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    target: 'es2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    jsxImportSource: 'preact',
    types: ['node'],
    typeRoots: ['node_modules/@types', dirname(folderOf('@types/node'))],
    paths: {
      'parlour/game': [built('server/plugins/index.d.ts')],
      'parlour/kit': [built('client/web/kit/index.d.ts')],
      preact: [folderOf('preact')],
      'preact/*': [join(folderOf('preact'), '*')],
    },
  };
  return new Map([
    ['package.json', asJson(manifest)],
    ['tsconfig.json', asJson({ compilerOptions })],
  ]);
}

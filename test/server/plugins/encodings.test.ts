import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { gameSource, writeFiles, type Files } from '../../support/game-folder.ts';

const source = gameSource("title: 'Café'");
const check = (path: string, files: Files) => runCommand(['check-game', path], '', { folder: writeFiles(files) });

it('loads a package whose files have byte-order marks', async () => {
  const files = { 'node_modules/cafe/package.json': '\ufeff{}\r\n', 'node_modules/cafe/game.ts': `\ufeff${source}` };
  expect((await check('cafe', files)).stdout).toMatch(/^Café: no fault found/);
});

it.each([
  ['Windows-1252', Buffer.from(source, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${source}`, 'utf16le')],
])('names a game in %s, and neither garbles it nor passes over it', async (_, bytes) => {
  const { code, stderr } = await check('games', { 'games/cafe.ts': bytes, 'games/other.mjs': gameSource() });
  expect(stderr).toContain(`${join('games', 'cafe.ts')} is in another encoding than UTF-8. Save it as UTF-8.`);
  expect(code).toBe(1);
});

import { execFile } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { loadInThread } from '../../../server/plugins/load.ts';
import { runCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { writeFiles } from '../../support/game-folder.ts';

const tsc = realpathSync('node_modules/typescript/bin/tsc');
const typeErrors = (folder: string, ...flags: string[]) =>
  promisify(execFile)(process.execPath, [tsc, ...flags], { cwd: folder }).then(
    () => '',
    ({ stdout }) => stdout,
  );

async function starter(kind: string): Promise<string> {
  const folder = join(realpathSync(temporaryFolder()), 'mine');
  expect(await runCommand(['new-game', folder, '--kind', kind])).toMatchObject({ code: 0 });
  return folder;
}

it.each([
  ['dice', { open: false, bots: ['random'] }],
  ['board', { open: true, bots: expect.arrayContaining(['search']) }],
  ['secrets', { open: false, screen: expect.any(String), styles: expect.any(String), cover: expect.any(String) }],
])('the starter "%s" passes its own test and the compiler, with nothing installed', async (kind, info) => {
  const folder = await starter(kind);
  expect(await runCommand(['test-game', folder])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/pass [23]/),
  });
  expect(await typeErrors(folder)).toBe('');
  expect((await loadInThread([folder]))[0].plugin).toMatchObject({ id: 'mine', title: 'Mine', ...info });
});

it("has the compiler check a screen against the kit, and a failed test name the author's line", async () => {
  const folder = await starter('secrets');
  appendFileSync(join(folder, 'screen.tsx'), '<Podium scores="high" />;');
  expect(await typeErrors(folder, '--skipLibCheck', 'false')).toMatch(/^screen\.tsx.*'string' is not assignable.*\n$/);

  const failing = "import { test } from 'node:test';\ntype T = 1;\ntest('fails', () => { throw new Error('No'); });";
  writeFiles({ 'more/fails.test.ts': failing }, folder);
  expect(await runCommand(['test-game', join(folder, 'more')])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${join(folder, 'more/fails.test.ts')}:3:`),
  });
});

it('writes over nothing', async () => {
  const folder = writeFiles({ 'package.json': '{}', 'Cover.svg': 'Mine' });
  expect((await runCommand(['new-game', folder, '--kind', 'secrets'])).stderr).toContain('holds Cover.svg already');
  expect(readdirSync(folder)).toHaveLength(2);
  expect(await runCommand(['new-game', folder, '--kind', 'board'])).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'package.json'), 'utf8')).toBe('{}');
});

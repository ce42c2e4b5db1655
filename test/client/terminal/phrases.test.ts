import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { writeFiles } from '../../support/game-folder.ts';
import { call, createRoom } from '../../support/player.ts';
import { ownServer } from '../../support/serving.ts';

it('adds no row of a CSV until told where its phrases start, and gives the host the list back', async () => {
  const { url } = await ownServer();
  const { code, token } = await createRoom(url, 'last-laugh');
  const pass = 'a'.repeat(32);
  await call(url, `/api/rooms/${code}/passes`, { pass }, { 'parlour-token': token });
  const folder = writeFiles({ 'our list.CSV': 'Prompt\r\n"A cat, asleep"\r\n', 'more.txt': '9 lives\nA dog\n' });
  const typed = ['our list.CSV', '', 'our list.CSV from 2', 'more.txt', 'show', 'save copy.txt', 'save more.txt'];
  const lines = typed.map((what) => `phrases ${what}`);
  const { stdout, stderr } = await runCommand(['join', `${url}/r/${code}#pass=${pass}`], lines, { folder });

  expect(stderr).toContain('It may have a heading, since it begins 1. "Prompt", 2. "A cat, asleep".');
  expect(stdout).toMatch(/no phrases of its own.*\nRead 1 phrase, starting with "A cat, asleep"/);
  expect(stdout).toContain('\n  A cat, asleep\n  9 lives\n  A dog\n');
  expect(readFileSync(join(folder, 'copy.txt'), 'utf8')).toBe('A cat, asleep\n"9 lives"\nA dog\n');
  expect(stderr).toContain('Cannot save more.txt: there is a file of that name already');
});

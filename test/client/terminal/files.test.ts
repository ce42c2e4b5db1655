import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { typedPath, writeOutput, writeWhole } from '../../../client/terminal/files.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { runCommand } from '../../support/command.ts';
import { saveText } from '../../support/saves.ts';

afterEach(() => vi.restoreAllMocks());

it('keeps the old file whole, and leaves no other, when the disk fills up during a save', () => {
  const folder = temporaryFolder();
  const path = join(folder, 'game.txt');
  writeWhole(path, 'old');
  vi.spyOn(fs, 'writeFileSync').mockImplementation((file) => {
    fs.writeSync(fs.openSync(String(file), 'w'), 'ne');
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  expect(() => writeWhole(path, 'new')).toThrow(`Cannot save ${path}: the disk is full.`);
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['game.txt']);
});

it('saves through a link, and keeps the permissions of the file', () => {
  const folder = temporaryFolder();
  const [path, link] = [join(folder, 'game.txt'), join(folder, 'link.txt')];
  writeWhole(path, 'old');
  fs.chmodSync(path, 0o662);
  fs.symlinkSync(path, link);
  writeWhole(link, 'new');
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
  expect(fs.statSync(path).mode & 0o777).toBe(0o662);
});

const RESULTS = '\uFEFF"Place","Name","Points"\r\n1,"Ada",2\r\n';

function fileWith(bytes: string | Buffer): string {
  const path = join(temporaryFolder(), 'file');
  fs.writeFileSync(path, bytes);
  return path;
}

it.each([
  ['a save file', ''],
  ['a save file', saveText('quest')],
  ['a save file', Buffer.from(`\uFEFFFriday\r\n${saveText('tea-party')}`, 'utf16le')],
  ['a table of results', RESULTS],
  ['a table of results', 'Place;Name;Points\n1;Ada;2\n'],
] as const)('writes %s over its own kind (%#)', (kind, old) => {
  const path = fileWith(old);
  writeOutput(path, 'new', kind);
  expect(fs.readFileSync(path, 'utf8')).toBe('new');
});

it.each([
  ['a save file', '4453'],
  ['a save file', '{"name": "connectx", "steps": []}'],
  ['a save file', 'SQLite format 3\0'],
  ['a save file', RESULTS],
  ['a table of results', 'Place,Name,Population\n'],
  ['a table of results', saveText('quest')],
] as const)('does not write %s over anything else (%#)', (kind, old) => {
  const path = fileWith(old);
  expect(() => writeOutput(path, 'new', kind)).toThrow(`that file holds something other than ${kind}`);
  expect(fs.readFileSync(path, 'utf8')).toBe(old);
});

it('says why `save` left a file, and plays on', async () => {
  const folder = temporaryFolder();
  fs.writeFileSync(join(folder, 'notes.txt'), 'Buy milk');
  const lines = ['save notes.txt', 'save game.txt', '4', 'save game.txt'];
  const { both } = await runCommand('play connect-four --vs random', lines, { folder });
  expect(both).toContain('Cannot save notes.txt: that file holds something other than a save file');
  expect(fs.readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('Buy milk');
  expect(fs.readFileSync(join(folder, 'game.txt'), 'utf8')).toContain('Moves: 4');
});

it('reads a path as it is typed or dropped at a prompt', () => {
  expect(typedPath('"Our game.txt"')).toBe('Our game.txt');
  expect(typedPath('~/game.txt')).toBe(join(homedir(), 'game.txt'));
});

import { expect, it } from 'vitest';
import { builtInIds } from '../../../shared/games/built-in.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { LONGEST_GAME, replayOf } from '../../support/replay.ts';
import { savePath, saveText } from '../../support/saves.ts';

it.each(builtInIds)('prints a %s file in its standard form', async (game) => {
  expect(await runCommand(['show', savePath(game)])).toMatchObject({ code: 0, stdout: saveText(game), stderr: '' });
});

it('takes a bare list of columns as Notepad saves it', async () => {
  const { stdout } = await runCommand('show -', Buffer.from('\uFEFFOur game\r\n4;4;5;3\r\n', 'utf16le'));
  expect(stdout).toContain('\nMoves: 4 4 5 3\n');
});

it('prints a replay from Kaggle that is larger than a save file, with its names and a forfeit', async () => {
  const moves = LONGEST_GAME.slice(0, -1);
  const replay = JSON.stringify(replayOf(moves, undefined, { status: 'TIMEOUT', action: null }), null, 4);
  expect(replay.length).toBeGreaterThan(64 * 1024);
  expect((await runCommand('show -', replay)).stdout).toContain(
    `Player 1: Zoë\nPlayer 2: Deep Drop\n\nMoves: ${[...moves].join(' ')}\nResigned: Black\n`,
  );
});

it.each([
  ['show -', 'Cannot load standard input. Line 2: Move 2 is "8", but the columns are 1 to 7.\n'],
  ['show missing.txt', 'Cannot read missing.txt: there is no such file or folder.\n'],
  ['show .', 'Cannot read .: it is a folder.\n'],
])('"%s" fails with one line that names the cause', async (args, stderr) => {
  expect(await runCommand(args, ['4', '8'])).toMatchObject({ code: 1, stdout: '', stderr });
});

it('refuses a file over 360 kB without waiting for its end', async () => {
  const show = startCommand('show -');
  show.type(' '.repeat(370_000));
  const { code, stderr } = await show.ended;
  expect(code).toBe(1);
  expect(stderr).toContain('at most 360 kB');
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBot } from '../../../client/terminal/games/connect-four/opponents.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { savePath, saveText } from '../../support/saves.ts';

/** Plays these lines, and gives what was printed and the save file of where they led. */
async function play(flags: string, lines: string[], folder = temporaryFolder()) {
  const result = await runCommand(`play connect-four ${flags}`, [...lines, 'save end.txt'], { folder });
  const saved = readFileSync(join(folder, 'end.txt'), 'utf8');
  return { ...result, saved, moves: /^Moves:(.*)$/m.exec(saved)?.[1]?.replaceAll(' ', '') };
}

it('gives the recorded transcript of a game between two people', async () => {
  const lines = ['4', '8', 'four', '', '4', '5', 'undo', 'REDO', '5', '3', '1', '2', '1', 'rematch', 'scores', 'quit'];
  const { code, stdout, stderr } = await runCommand('play connect-four --vs human', lines);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  await expect(stdout).toMatchFileSnapshot('../../fixtures/transcripts/connect-four.txt');
});

it('explains a full column and goes on unchanged', async () => {
  const { stdout, moves } = await play('', [...'4444444', '1']);
  expect(stdout).toContain('Column 4 is full. Choose 1, 2, 3, 5, 6 or 7.');
  expect(moves).toBe('4444441');
});

it('plays the same seeded game through undo, and through save and load', async () => {
  const folder = temporaryFolder();
  const straight = await play('--vs random --seed 7', [...'123']);
  expect(straight.moves).toMatch(/^1.2.3.$/);
  expect((await play('--vs random --seed 7', ['1', '7', 'undo', 'undo', 'redo', '2'], folder)).moves).toHaveLength(4);
  expect((await play('--vs human', ['load end.txt', '3'], folder)).saved).toBe(straight.saved);
});

it('lets the computer start when the person is Black, and says who won', async () => {
  const { stdout, saved } = await play('--vs minimax --depth 4 --as black', [...'171717']);
  expect(saved).toContain('Player 1 (bot): minimax, depth 4\nPlayer 2: Player\n');
  expect(stdout).toContain('Red wins! Computer wins.');
});

it('shows with --stats that pruning and the cache save work and change no move', async () => {
  const switches = ['', '--no-cache', '--no-alpha-beta --no-cache'];
  const games = await Promise.all(switches.map((off) => play(`--vs minimax --depth 5 --stats ${off}`, ['4'])));
  const [both, pruned, plain] = games.map(({ stdout }) => Number(/^Positions visited: (\d+)$/m.exec(stdout)?.[1]));
  expect(both).toBeLessThan(pruned);
  expect(pruned).toBeLessThan(plain);
  expect(new Set(games.map(({ moves }) => moves)).size).toBe(1);
});

it('warns of a depth too great without pruning, before any search', async () => {
  const { code, stderr } = await runCommand('play connect-four --depth 12 --no-alpha-beta', ['quit']);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Warning: depth 12 without alpha-beta/);
});

it('hints at where each column leads', async () => {
  const { stdout } = await play('', [...'4341573342227727262566646736', 'hint']);
  expect(stdout).toContain('Column 1: win in 1 move (best)\n');
  expect(stdout).toContain('Column 2: full\nColumn 3: loss in 1 move\n');
  expect(stdout).toContain('Column 7: draw\n');
});

it('carries on from a file with its bot and its redo line', async () => {
  const { saved } = await play('', [`load "${savePath('connect-four')}"`, 'redo', 'undo']);
  expect(saved).toBe(saveText('connect-four'));
});

it('keeps the present players for a bare list of columns', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'list.txt'), '4,4,5');
  const { saved, moves } = await play('--vs random --seed 7 --load list.txt', [], folder);
  expect(saved).toContain('Player 2 (bot): random, seed 7');
  expect(moves).toMatch(/^445.$/);
});

it('leaves the game in hand untouched when loading or saving fails', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'bad.txt'), '4 8');
  const lines = ['1', 'load bad.txt', 'load gone.txt', `load ${savePath('quest')}`, 'save no/such.txt', 'save'];
  lines.push('save -', 'load -', '2');
  const { code, stderr, moves } = await play('', lines, folder);
  expect({ code, moves }).toEqual({ code: 0, moves: '12' });
  expect(stderr.trimEnd().split('\n')).toEqual([
    'Cannot load bad.txt. Line 1: Move 2 is "8", but the columns are 1 to 7.',
    'Cannot read gone.txt: there is no such file or folder.',
    expect.stringContaining('That file is a game of The Quest for Chegg.'),
    'Cannot save no/such.txt: there is no such file or folder.',
    'Type it like this: save FILE',
    'Type the name of a file after save.',
    'Type the name of a file after load.',
  ]);
});

it('asks at a terminal what no flag has said', async () => {
  const game = startCommand('play connect-four', { terminal: true });
  const dialogue = [
    ['Who would you like to play?', 'cat'],
    ['Type a name from the list', 'Minimax'],
    ['How many moves ahead?', '2'],
    ['Red or Black?', 'b'],
  ];
  for (const [question, answer] of dialogue) {
    await game.sees(question);
    game.type(answer);
  }
  expect(await game.sees('it is your turn')).toContain('Red (Minimax 2 bot) plays column');
});

it('drops the answer of a bot that was thinking when its opponent undid', async () => {
  const game = startCommand('play connect-four --vs random', {
    terminal: true,
    env: { PARLOUR_BOT_DELAY_MS: '60000' },
  });
  game.type('4');
  game.type('undo');
  await game.sees('Taken back.');
  expect(await game.sees('it is your turn')).toContain('Red');
  expect(game.output.stdout).not.toContain('bot) plays');
});

it('reads a number after a bot only where the bot takes one', () => {
  expect(['fox', 'minimax', 'minimax 8', 'random 0'].map(readBot)).toEqual([
    { value: { kind: 'level', level: 3 } },
    { value: { kind: 'minimax', depth: 6 } },
    { value: { kind: 'minimax', depth: 8 } },
    { value: { kind: 'random', seed: 0 } },
  ]);
  for (const words of ['fox 3', 'perfect 1', 'minimax 13']) expect(readBot(words)).toHaveProperty('complaint');
});

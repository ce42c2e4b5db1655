import { expect, it } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { savePath } from '../../support/saves.ts';

const ITEM = '(?:PLATE|NAPKIN|TEA CUP|CREAM AND SUGAR|SANDWICH|FRUIT|DESSERT)';
const LIST =
  '(?:0\\. PLATE\n)?(?:1\\. NAPKIN\n)?(?:2\\. TEA CUP\n)?(?:3\\. CREAM AND SUGAR\n)?' +
  '(?:4\\. SANDWICH\n)?(?:5\\. FRUIT\n)?(?:6\\. DESSERT\n)?';
const WRONG = 'Sorry, that was not one of the choices\\.\n';
const SPIN = 'Player \\k<player>, it is your turn\\. Type 0 and enter to spin\\.\n';
const WHICH = `Which piece would you like to lose\\?\n${LIST}`;

/** The game's script, written apart from the code that speaks it. */
const turn = new RegExp(
  `(?=Player (?<player>[1-8]))${SPIN}(?:${WRONG}${SPIN})*(?:` +
    `Player \\k<player>, you have landed on the square (?<item>${ITEM})\\.\n(?:` +
    'Congrats, you now have a \\k<item>\\.|' +
    "Sorry, you can't obtain \\k<item> because you don't have a plate yet\\.|" +
    'You already have that item\\.)|' +
    `${WHICH}(?:${WRONG}${WHICH})*You have selected the ${ITEM} to discard\\.|` +
    'There is no piece for you to lose\\. Lucky you, sort of\\.' +
    `)\nPlayer \\k<player>, here is what you currently have:\n\n${LIST}\n*`,
  'gy',
);

/** Sooner or later one of these is an answer to any question. */
const everyAnswer = Array.from({ length: 3000 }, (_, index) => String(index % 7));

it.each([
  ['--players 1 --seed 1', 1],
  ['--players 8 --seed 2', 8],
  ['--players 1 --bots 2 --seed 3', 3],
])('with %s, says the lines of the script and nothing else', async (flags, seats) => {
  const { code, stdout, stderr } = await runCommand(`play tea-party ${flags}`, everyAnswer);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const players = [...stdout.matchAll(turn)].map(({ groups }) => Number(groups?.player));
  expect(players).toEqual(players.map((_, index) => (index % seats) + 1));
  expect(stdout.replace(turn, '')).toBe(`Congrats player ${players.at(-1)}, you win!\n`);
});

it('gives the recorded transcript for the same seed and answers', async () => {
  const answers = everyAnswer.flatMap((answer) => ['0', '0', '0', answer]);
  const { stdout } = await runCommand('play tea-party --players 2 --seed 4', answers);
  for (const line of ['not one of the choices', 'to discard', 'Lucky you', 'a plate yet', 'already', 'you win']) {
    expect(stdout).toContain(line);
  }
  await expect(stdout).toMatchFileSnapshot('../../fixtures/transcripts/tea-party.txt');
});

it('never offers the plate beside food, and takes an item by its name', async () => {
  const { stdout } = await runCommand(['play', 'tea-party', '--load', savePath('tea-party')], ['0', '1', ' Sandwich ']);
  const question = 'Which piece would you like to lose?\n3. CREAM AND SUGAR\n4. SANDWICH\n';
  const again = `Sorry, that was not one of the choices.\n${question}`;
  expect(stdout).toContain(`${question}${again}${again}You have selected the SANDWICH to discard.\n`);
});

it('keeps help, odds and refusals off standard output', async () => {
  const { stdout, stderr } = await runCommand('play tea-party --players 2', ['help', 'odds', 'undo', 'quit', '0']);
  expect(stdout).toBe('Player 1, it is your turn. Type 0 and enter to spin.\n');
  expect(stderr).toContain('Player 1: 50.9% to win, 35.2 spins to go on average');
  expect(stderr).toContain('Moves cannot be taken back in Tea Party.');
});

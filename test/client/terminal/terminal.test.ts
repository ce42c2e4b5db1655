import { describe, expect, it } from 'vitest';
import { runCommand, startCommand } from '../../support/command.ts';
import { eventually } from '../../support/eventually.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_Z = '\x1a';
const COLOUR = /\p{Cc}\[[\d;]+m/u;

describe('colour', () => {
  const board = async (options = {}) =>
    (await runCommand('play connect-four --vs human', ['4', 'quit'], options)).stdout;

  it('is used at a terminal, where pieces differ in shape too', async () => {
    const drawn = await board({ terminal: true });
    expect(drawn).toMatch(COLOUR);
    expect(drawn).toMatch(/●.*◆/s);
  });

  it('is left out under NO_COLOR', async () => {
    const drawn = await board({ terminal: true, env: { NO_COLOR: '1' } });
    expect(drawn).not.toMatch(COLOUR);
    expect(drawn).toContain(' | .  .  . (R) .  .  . |');
  });

  it('is left out of a pipe, with every other escape', async () => {
    expect(await board()).toMatch(/^[ -~\n]+$/);
  });
});

describe.each([
  ['Ctrl-C', CTRL_C],
  ['Ctrl-D', CTRL_D],
])('%s ends it cleanly', (_name, key) => {
  it.each([
    ['at a question before the game', 'play quest', 'What is your name'],
    ['at a turn', 'play tea-party --players 2', 'it is your turn'],
    ['while a bot is deep in thought', 'play connect-four --depth 12 --no-alpha-beta --no-cache --as black', '1  2  3'],
  ])('%s', async (_when, args, cue) => {
    const game = startCommand(args, { terminal: true });
    if (args.includes('--depth')) game.type('yes');
    await game.sees(cue);
    const before = game.output.stderr;
    game.child.stdin.write(key);
    expect(await game.ended).toMatchObject({ code: 0, stderr: before });
  });
});

it('plays on after Ctrl-Z and fg', async () => {
  const game = startCommand('play connect-four --vs human', { terminal: true });
  await game.sees('> ');
  const before = game.output.stdout;
  game.child.stdin.write(CTRL_Z);
  await eventually(() => game.child.kill('SIGCONT') && game.output.stdout !== before);
  game.type('4');
  expect(await game.sees('it is your turn')).toContain('Red plays column 4.');
});

it('shows no prompt for a line that was typed ahead', async () => {
  const game = startCommand('play connect-four --vs human', { terminal: true });
  await game.sees('> ');
  game.type('4\n5');
  expect(await game.sees('Black plays column 5.')).not.toContain('> ');
});

it('ends cleanly on an interrupt while reading a pipe', async () => {
  const game = startCommand('play connect-four');
  await game.sees('it is your turn');
  game.child.kill('SIGINT');
  expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
});

it('ends cleanly when there is no input at all', async () => {
  expect(await runCommand('play quest')).toMatchObject({ code: 0, stderr: '' });
});

it('ends quietly when its reader goes away', async () => {
  const game = startCommand('play connect-four');
  await game.sees('it is your turn');
  game.child.stdout.destroy();
  game.type('4');
  expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
});

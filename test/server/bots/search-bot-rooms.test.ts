import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import type { MoveTask } from '../../../server/engine/bots.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { runCommand } from '../../support/command.ts';
import { loadSave, usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { instantSearches, openRooms } from '../../support/rooms.ts';

it.each([
  ['a twentieth of its clock', { clock: { seconds: 60, increment: 0 } }, 3000],
  ['half of the turn timer', { turnSeconds: 30 }, 15_000],
  ['no limit without either', {}, undefined],
])('is given %s', async (_name, settings, withinMs) => {
  const tasks: MoveTask[] = [];
  const searches: typeof instantSearches = {
    ...instantSearches,
    choose: (game, task, ...rest) => (tasks.push(task), instantSearches.choose(game, task, ...rest)),
  };
  const [ann] = await openRooms({ searches }).lobby('connect-four', 'Ann');
  await ann.act({ type: 'add-bot', bot: { kind: 'search', level: 1 } });
  await ann.act({ type: 'configure', settings });
  await ann.act({ type: 'start' });
  await ann.move();
  expect(tasks.map((task) => task.withinMs)).toEqual([withinMs]);
});

it.each(['connect-four', 'counting'])('says what a level is, in %s', async (game) => {
  usePlugins(counting({ open: true }));
  const [ann] = await openRooms().lobby(game as GameId, 'Ann');
  expect(await ann.send({ type: 'add-bot', bot: { kind: 'search', level: 4 } })).toMatchObject({
    error: { code: 'invalid', message: expect.stringContaining('A level is a whole number from 1 to 3.') },
  });
});

it('is named in a save file with its level', () => {
  const text = 'Game: Connect Four\nPlayer 1: Ann\nPlayer 2 (bot): search, level 3\nMoves: 44';
  expect(loadSave(text).players?.[1]).toEqual({ bot: { kind: 'search', level: 3 } });
});

it.each([
  ['', 'Thinker bot plays'],
  ['--vs rookie', 'Rookie bot plays'],
  ['--vs random', 'Random bot plays'],
])('is the opponent of `play reversi %s` as asked', async (flags, words) => {
  const env = { PARLOUR_GAMES: fileURLToPath(new URL('../../../examples/reversi', import.meta.url)) };
  expect((await runCommand(`play reversi --seed 1 ${flags}`, ['1'], { env })).stdout).toContain(words);
});

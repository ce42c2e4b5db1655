import { expect, it } from 'vitest';
import { catalogueOf } from '../../../shared/games/catalogue.ts';
import type { Typed } from '../../../server/engine/definition.ts';
import { GameFault, type InstalledGame } from '../../../server/engine/game.ts';
import { makeSaveFile, readSaveFile } from '../../../server/engine/saves/save-file.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import { counting } from '../../support/plugins.ts';

type State = { count: number; names: string[]; prizes: number[] };
const sound: State = { count: 0, names: ['a'], prizes: [1] };

/** Its view needs the names, and only its last move needs the prizes. One move is always faulty. */
const rules = {
  waiting: ({ count }: State) => (count < 3 ? [{ seat: count % 2, moves: [{ type: 'count' }, { type: 'fail' }] }] : []),
  play(state: State, _seat: number, { type }: Typed) {
    if (type === 'fail') throw new Error('No prizes');
    if (state.count === 2 && !state.prizes) throw new Error('No prizes');
    return { state: { ...state, count: state.count + 1 } };
  },
  outcome: ({ count }: State) => (count === 3 ? { winners: [0] } : null),
  view: ({ names }: State) => names.length,
};
const notation = {
  save: {
    write: (state: State) => [`Is: ${JSON.stringify(state)}`],
    read: ([{ value }]: [{ value: string }]) => JSON.parse(value) as State,
  },
  resign: (state: State) => ({ state }),
  resigned: () => [],
};

function load(game: InstalledGame & ReturnType<typeof pluginInThread>, state: unknown) {
  const body = game.runner.writeSave({ version: 1, seats: 2, out: [], steps: 0, state });
  return readSaveFile(makeSaveFile({ game, players: null }, body), catalogueOf<InstalledGame>([game]));
}

const games = [pluginInThread(counting(rules)), pluginInThread(counting({ ...rules, ...notation }))];

it.each([
  [
    'that cannot be shown',
    { ...sound, names: undefined },
    "view(): Cannot read properties of undefined (reading 'length')",
  ],
  ['that fails a few moves on', { ...sound, prizes: undefined }, 'play(): No prizes'],
  ['in which nobody has a move', { ...sound, count: 7 }, 'It has no outcome, and nobody has a move.'],
  ['whose turn is no seat', { ...sound, count: -1 }, 'waiting() gave a wrong answer at 0.seat'],
])('refuses a state %s, with the cause, in either notation', async (_name, state, cause) => {
  for (const game of games) {
    await expect(load(game, state)).rejects.toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(`The game cannot play on from this state. ${cause}`),
    });
  }
});

it('loads a sound state as it was, though one of its moves is faulty', async () => {
  for (const game of games) expect((await load(game, sound)).position.state).toEqual(sound);
});

it('refuses a state that the sandbox had to stop', async () => {
  const readSave = () => {
    throw new GameFault('play', 'It had not finished after 5 seconds.');
  };
  await expect(load({ ...games[0], runner: { ...games[0].runner, readSave } }, sound)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('too much time or memory'),
  });
});

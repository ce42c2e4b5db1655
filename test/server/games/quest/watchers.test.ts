import { expect, it } from 'vitest';
import quest from '../../../../server/games/quest/index.ts';
import type { State } from '../../../../server/games/quest/state.ts';
import { loadSave, writeSave } from '../../../support/games.ts';
import { highest, start, vote, walk } from './party.ts';

const audience = quest.audience!;
const watch = (from: State, votes: Record<string, string>) =>
  Object.entries(votes).reduce(
    (state, [watcher, choice]) => audience.play(state, watcher, { type: 'choose', choice }, highest).state,
    from,
  );
const saveOf = (state: State) => writeSave({ game: 'quest', state, players: [{ name: 'Ada' }, { name: 'Bo' }] });
const lastOf = (state: State) => quest.view(state, null).last;

it('counts each watcher’s latest vote beside the players’, and waits for none', () => {
  const open = watch(watch(start(2), { a: 'yes', b: 'no', c: 'no' }), { a: 'no' });
  expect(quest.view(open, null).watcherVotes).toEqual({ no: 3 });
  expect(audience.chosen?.(open).a).toEqual({ type: 'choose', choice: 'no' });
  expect(quest.votes?.hasBallot(open)).toBe(false);

  const decided = walk(open, 'yes');
  expect(lastOf(decided)).toMatchObject({ deed: { choice: 'no' }, ballots: ['yes', 'yes'], watcherVotes: { no: 3 } });
  expect(audience.chosen?.(decided)).toEqual({});
});

it('gives a tie to the players, and leaves an only choice to them', () => {
  const decided = vote(watch(start(1), { a: 'yes' }), 0, 'no').state;
  expect(lastOf(decided)).toMatchObject({ deed: { choice: 'no' }, tiebreak: 0 });
  expect(audience.moves(decided)).toEqual([]);
});

it('follows the watchers if time runs out before a player has voted', () => {
  expect(lastOf(quest.timeOut(watch(start(2), { a: 'no' }), highest).state)?.deed.choice).toBe('no');
});

it('saves the votes on an open question, which decide it as they would have', () => {
  const open = watch(start(2), { a: 'no', b: 'no', c: 'no', d: 'no', e: 'yes' });
  const text = saveOf(open);
  expect(text).toContain('\nWatchers: no 4, yes 1');
  const loaded = loadSave(text).state as State;
  expect(saveOf(loaded)).toBe(text);
  expect(walk(loaded, 'yes')).toEqual(walk(open, 'yes'));
  expect(() => loadSave(text.replace('no 4', 'left 4'))).toThrow('its number of votes');
});

it('does not count a watcher twice who votes again after a load', () => {
  const loaded = loadSave(saveOf(watch(start(2), { a: 'no', b: 'yes' }))).state as State;
  const counted = (state: State) => quest.view(state, null).watcherVotes;
  const again = watch(loaded, { a: 'no' });
  expect(counted(again)).toEqual({ no: 1, yes: 1 });
  expect(counted(watch(again, { a: 'yes' }))).toEqual({ yes: 2 });
  expect(counted(watch(again, { b: 'no', c: 'no' }))).toEqual({ no: 3 });
});

it('saves a choice that watchers carried, and refuses a count that could not have', () => {
  const decided = walk(watch(start(2), { a: 'no', b: 'no', c: 'no', d: 'no', e: 'yes' }), 'yes');
  const text = saveOf(decided);
  expect(text).toContain('Last watchers: no 4, yes 1');
  expect(loadSave(text).state).toEqual(decided);
  expect(() => loadSave(text.replace('no 4', 'no 2'))).toThrow('These votes choose yes');
  for (const count of ['no', 'no 0', 'no 4, no 4', 'left 4']) {
    expect(() => loadSave(text.replace('no 4, yes 1', count))).toThrow('its number of votes');
  }
});

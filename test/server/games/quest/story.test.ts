import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import { sensibleChoice } from '../../../../server/games/quest/adventure.ts';
import quest from '../../../../server/games/quest/index.ts';
import type { State } from '../../../../server/games/quest/state.ts';
import { weaponIds } from '../../../../shared/games/quest/names.ts';
import { highest, lowest, start, vote, walk } from './party.ts';

const offered = (state: State) => quest.waiting(state)[0].moves.map(({ choice }) => choice);
const TO_GUARD = 'yes pick-lock right scimitar continue';
const TO_PATROL = `${TO_GUARD} attack attack continue`;

describe('the story', () => {
  it('names the hero after the host unless the option says otherwise', () => {
    expect(quest.view(start())).toMatchObject({ hero: 'Ada', scene: 'cell', health: 10, gold: 0, weapon: null });
    expect(quest.view(start(1, 'Sir Loin')).hero).toBe('Sir Loin');
  });

  it('charges 1 health for the lie and nothing for the truth', () => {
    expect(offered(start())).toEqual(['yes', 'no']);
    expect(walk(start(), 'yes').adventure).toMatchObject({ scene: 'lock', health: 10 });
    expect(walk(start(), 'no').adventure).toMatchObject({ scene: 'lock', health: 9 });
  });

  it.each([1, 2, 3, 4, 5, 6])('charges 1 health at the lock only below 4, on a roll of %i', (roll) => {
    const { adventure, deeds } = walk(start(), 'yes pick-lock', () => roll - 1);
    expect(adventure).toMatchObject({ scene: 'fork', health: roll < 4 ? 9 : 10 });
    expect(deeds.at(-1)?.roll).toBe(roll);
  });

  it('heals 4 at the fountain by either passage, past the health of the start', () => {
    const fork = walk(start(), 'yes pick-lock');
    expect(walk(fork, 'left').adventure).toMatchObject({ scene: 'fountain', health: 14, weapon: null });
    expect(offered(walk(fork, 'right'))).toEqual(weaponIds);
    for (const weapon of weaponIds) {
      expect(walk(fork, `right ${weapon}`).adventure).toMatchObject({ scene: 'fountain', health: 14, weapon });
    }
  });

  it('gives exactly 25 gold and 4 health for the guard, and no answer to the winning blow', () => {
    const before = walk(start(), `${TO_GUARD} attack`);
    expect(before.adventure).toMatchObject({ health: 12, foe: { health: 4 } });
    expect(walk(before, 'attack').adventure).toMatchObject({ scene: 'potion', health: 16, gold: 25, foe: null });
  });

  it('lets the second guard pass for nothing, or be fought', () => {
    const patrol = walk(start(), TO_PATROL);
    expect(offered(patrol)).toEqual(['wait', 'attack']);
    expect(walk(patrol, 'wait').adventure).toEqual({ ...patrol.adventure, scene: 'exit' });
    expect(walk(patrol, 'attack').adventure).toMatchObject({ scene: 'second-guard', foe: { health: 9 } });
  });

  it.each([
    [49, 'goblin'],
    [50, 'victory'],
  ])('leads from the merchant with %i gold to the %s', (gold, scene) => {
    const town = walk(start(), `${TO_PATROL} wait continue`);
    expect(walk({ ...town, adventure: { ...town.adventure, gold } }, 'continue').adventure.scene).toBe(scene);
  });

  it('takes 1 health for a blocked smash and leaves the enemy dazed, so that the next attack is free', () => {
    const smashing = walk(start(), TO_GUARD, lowest);
    expect(quest.view(smashing)).toMatchObject({ health: 13, enemy: { tell: 'smash', threat: { least: 5, most: 7 } } });
    const dazed = walk(smashing, 'defend');
    expect(quest.view(dazed)).toMatchObject({ health: 12, enemy: { tell: 'dazed', threat: { most: 0 } } });
    expect(walk(dazed, 'attack').adventure).toMatchObject({ health: 12, foe: { health: 4 } });
  });

  it('adds up the rounds of a battle into one chapter of the journal', () => {
    const { journal } = quest.view(walk(start(), TO_PATROL));
    expect(journal.map(({ scene }) => scene).join(' ')).toBe('cell lock fork armory fountain guard potion');
    expect(journal[5]).toMatchObject({ rounds: 2, dealt: 8, hurt: 2, loot: 25, healed: 4 });
  });
});

describe('every branch', () => {
  const branches = ['yes', 'no'].flatMap((answer) =>
    ['left', ...weaponIds.map((weapon) => `right ${weapon}`)].flatMap((way) =>
      ['wait', 'attack'].map((patrol) => `${answer} ${way} ${patrol}`),
    ),
  );

  function playOut(branch: string, seed: number): State {
    const dice = seededDice(`${branch} ${seed}`);
    let state = start();
    while (!quest.outcome(state)) {
      const planned = state.adventure.foe ? undefined : offered(state).find((id) => branch.split(' ').includes(id));
      state = vote(state, 0, planned ?? sensibleChoice(state.adventure), dice).state;
    }
    return state;
  }

  it.each(branches)('leads by "%s" to both endings', (branch) => {
    const unseen = new Set(['victory', 'defeat']);
    for (let seed = 0; unseen.size > 0 && seed < 2000; seed++) {
      const state = playOut(branch, seed);
      const won = state.adventure.scene === 'victory';
      expect(quest.outcome(state)).toEqual({ winners: won ? [0] : [] });
      expect(quest.waiting(state)).toEqual([]);
      unseen.delete(state.adventure.scene);
    }
    expect([...unseen]).toEqual([]);
  });

  it('stops health at 0', () => {
    const fallen = walk(walk(start(), 'no pick-lock left continue attack attack', lowest), 'attack', highest);
    expect(quest.view(fallen)).toMatchObject({ scene: 'defeat', health: 0, enemy: null });
  });
});

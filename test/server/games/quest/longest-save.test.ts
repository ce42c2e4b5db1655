import { expect, it } from 'vitest';
import { advance, beginning, choicesIn, type Adventure } from '../../../../server/games/quest/adventure.ts';
import { everyRoll } from '../../../../server/games/quest/every-roll.ts';
import { noBallots } from '../../../../server/games/quest/state.ts';
import type { Deed } from '../../../../shared/games/quest/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import { loadSave, writeSave } from '../../../support/games.ts';

const known = new Map<string, { deeds: Deed[]; end: Adventure }>();

function longestFrom(adventure: Adventure): { deeds: Deed[]; end: Adventure } {
  const key = JSON.stringify(adventure);
  let longest = known.get(key);
  if (longest) return longest;
  longest = { deeds: [], end: adventure };
  for (const choice of choicesIn(adventure.scene)) {
    const results = everyRoll((dice) => advance(adventure, choice, dice)).map(({ result }) => result);
    // Gold only ever ends the story, so the poorest hero goes furthest.
    const leastLoot = Math.min(...results.map(({ deed }) => deed.loot ?? Infinity));
    for (const result of results.filter(({ deed }) => (deed.loot ?? leastLoot) === leastLoot)) {
      const rest = longestFrom(result.adventure);
      if (rest.deeds.length >= longest.deeds.length) longest = { deeds: [result.deed, ...rest.deeds], end: rest.end };
    }
  }
  known.set(key, longest);
  return longest;
}

it('loads the longest journal that the rules allow, with a full room of the longest names', () => {
  const { deeds, end } = longestFrom(beginning);
  const name = '👩🏽‍❤️‍💋‍👨🏿'.repeat(24);
  const players = Array.from({ length: limits.membersPerRoom }, () => ({ name }));
  const lastBallots = players.map(() => deeds.at(-1)!.choice);
  const out = [...players.keys()].slice(1);
  const state = { hero: name, adventure: end, deeds, ballots: noBallots(players.length), lastBallots, out };
  const text = writeSave({ game: 'quest', state, players });
  expect(deeds.length).toBeGreaterThan(40);
  expect(loadSave(text).state).toEqual(state);
});

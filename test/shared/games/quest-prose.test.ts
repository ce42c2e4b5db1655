import { describe, expect, it } from 'vitest';
import { say } from '../../../client/terminal/games/quest/english.ts';
import quest from '../../../server/games/quest/index.ts';
import { choiceProse, tellResult, tellScene } from '../../../shared/games/quest/prose.ts';
import { recap, tellVerdict } from '../../../shared/games/quest/recap.ts';
import type { Ballots } from '../../../shared/games/quest/schemas.ts';
import { lowest, start, walk } from '../../server/games/quest/party.ts';

describe('the words of the Quest', () => {
  it('put in the name of the hero as it is', () => {
    expect(tellScene(say, { scene: 'cell' }, '$& {hero}')).toMatch(/^\$& \{hero\} wakes/);
  });

  it('tell of healing where the hero drinks, not before', () => {
    const deed = { scene: 'fork', choice: 'left', healed: 4 } as const;
    expect(tellResult(say, deed)).not.toContain('health');
    expect(tellScene(say, { scene: 'fountain' }, 'Ada', deed)).toMatch(/\(\+4 health\)$/);
  });

  it('have the merchant count the purse', () => {
    expect(tellScene(say, { scene: 'town', gold: 49 }, 'Ada')).toMatch(/You are 1 short\.$/);
    expect(tellScene(say, { scene: 'town', gold: 50 }, 'Ada')).toMatch(/You have 50\. Enough!$/);
  });

  it('give the stakes of a round, armour included', () => {
    const view = quest.view(walk(start(), 'yes pick-lock right scimitar continue', lowest));
    expect(choiceProse(say, view, 'attack').note).toBe('Deal 3–4, risk 5–7');
    expect(choiceProse(say, view, 'defend').note).toBe('Lose 1, daze them');
  });

  it.each<[Ballots, number | undefined, string]>([
    [['left', 'left'], undefined, 'All agreed: Left.'],
    [['left', 'right', 'left'], undefined, 'Left, with 2 of 3 votes.'],
    [['right', 'left'], 1, 'A tie, settled by Bo: Left.'],
    [[null, 'left'], undefined, 'Bo chose: Left.'],
    [[null, null], undefined, 'Time ran out: Left.'],
  ])('say how the ballots %j were settled', (ballots, tiebreak, sentence) => {
    const deed = { scene: 'fork', choice: 'left' } as const;
    expect(tellVerdict(say, { deed, ballots, tiebreak }, (seat) => ['Ada', 'Bo', 'Cy'][seat])).toBe(sentence);
  });

  it('sum up a win and point to the paths not taken', () => {
    const path = 'yes pick-lock right scimitar continue attack attack continue wait continue continue attack attack';
    const { rank, figures, ideas } = recap(say, quest.view(walk(start(), path)));
    expect(rank).toBe('Goblin Botherer');
    expect(figures.map(({ value }) => value)).toEqual([2, 4, 17, 6]);
    expect(ideas).toEqual([expect.stringContaining('second guard'), expect.stringContaining('forest road')]);
  });

  it('tell a hero who walked into a big blow to defend', () => {
    const fallen = walk(start(), 'no pick-lock left continue attack attack attack', lowest);
    expect(recap(say, quest.view(fallen)).ideas[0]).toMatch(/^Defend/);
  });
});

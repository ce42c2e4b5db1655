import { describe, expect, it } from 'vitest';
import quest from '../../../../server/games/quest/index.ts';
import { linesIn } from '../../../../server/engine/saves/lines.ts';
import { lowest, start, vote, walk } from './party.ts';

const state = vote(walk(start(2, 'Sir: #1'), 'no pick-lock right mace continue attack', lowest), 1, 'defend').state;
const text = quest.save.write(state).join('\n');
const read = (edited: string) => quest.save.read([...linesIn(edited)], 2);

describe('a saved Quest', () => {
  it('is a summary and a journal that a person can read', () => {
    expect(text).toMatchInlineSnapshot(`
      "Hero: Sir: #1
      Scene: guard
      Health: 7
      Gold: 0
      Weapon: mace
      Enemy health: 6
      Tell: smash
      Votes: none, defend
      Last votes: attack, attack

      # The journal, a line for each choice. The lines above must agree with it.
      Cell: no, hurt 1
      Lock: pick-lock, roll 1, hurt 1
      Fork: right
      Armory: mace, healed 4
      Fountain: continue
      Guard: attack, against smash, dealt 2, hurt 5"
    `);
  });

  it('opens in the middle of a battle and of a vote', () => {
    expect(read(text)).toEqual(state);
  });

  it('opens whatever its case and punctuation, and without its summary', () => {
    const [hero, ...rest] = text.split('\n');
    const edited = rest.filter((line) => !/^(Scene|Health|Gold|Weapon|Enemy)/.test(line)).join('\n');
    expect(read(`${hero}\n${edited.toUpperCase().replaceAll(',', ' ')}`)).toEqual(state);
  });

  it.each([
    ['Health: 7', 'Health: 99', /Line 3: .*"Health: 7"/],
    ['Gold: 0', 'Gold: 50', /Line 4: .*"Gold: 0"/],
    ['roll 1, hurt 1', 'roll 7', /Line 13: That cannot happen here/],
    ['roll 1, hurt 1', 'roll 1', /Line 13: .*"pick-lock, roll 1, hurt 1" could/],
    ['Fork: right', 'Fork: up', /Line 14: .*left or right/],
    ['Fork: right', 'Town: continue', /Line 14: The story is at "fork"/],
    ['Tell: smash', 'Tell: dazed', /Line 7: .*"Tell: jab" or "Tell: smash"/],
    ['Tell: smash', '', /needs the line "Tell: jab"/],
    ['Votes: none, defend', 'Votes: attack, defend', /Line 8: Everyone has voted/],
    ['Votes: none, defend', 'Votes: none, left', /Line 8: A vote here can only be attack or defend/],
    ['Votes: none, defend', 'Votes: defend', /Line 8: .*each of the 2 players/],
    ['Last votes: attack, attack', 'Last votes: defend, defend', /Line 9: These votes choose defend/],
    ['Gold: 0', 'Resigned: player 2', /Line 8: A player who has resigned cannot vote/],
    ['Gold: 0', 'Resigned: player 3', /Line 4: Players are numbered from 1 to 2/],
    ['Gold: 0', 'Health: 7', /Line 4: There is already a "Health" line/],
    ['Gold: 0', 'Mana: 3', /Line 4: "mana" means nothing here/],
    ['Hero: Sir: #1', 'Hero:', /Line 1: A name cannot be empty/],
    ['Hero: Sir: #1', '', /needs a line such as "Hero: Ada"/],
  ])('refuses "%s" changed to "%s", with the line and the reason', (from, to, reason) => {
    expect(text).toContain(from);
    expect(() => read(text.replace(from, to))).toThrow(reason);
  });
});

import { isEnding } from '../../../shared/games/quest/names.ts';
import type { Deed } from '../../../shared/games/quest/schemas.ts';
import type { SaveLine } from '../../engine/definition.ts';
import { quote, refuseLine } from '../../engine/saves/save-format.ts';
import { advance, beginning, choicesIn, type Adventure } from './adventure.ts';
import { everyRoll } from './every-roll.ts';

/** What a line says, whatever its case, spacing and punctuation. A minus before a number still counts. */
export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/-?\d+|[\p{L}\p{N}](?:(?!\d)[\p{L}\p{N}])*/gu) ?? [];
export const gistOf = (text: string) => wordsOf(text).join(' ');

const details = ['against', 'roll', 'dealt', 'hurt', 'healed', 'loot'] as const;

function tellDeed(deed: Deed): string {
  const known = details.filter((detail) => deed[detail] !== undefined);
  return [deed.choice, ...known.map((detail) => `${detail} ${deed[detail]}`)].join(', ');
}

export function writeDeed(deed: Deed): string {
  return `${deed.scene.charAt(0).toUpperCase()}${deed.scene.slice(1)}: ${tellDeed(deed)}`;
}

const distinct = <Item>(items: Item[]) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/**
 * Follows the journal through the rules, so that only a story that could have happened is accepted. A line does not
 * give the enemy's next tell, so the journal may end in several adventures that differ in nothing else.
 */
export function readJournal(lines: SaveLine[]): { deeds: Deed[]; adventures: Adventure[] } {
  const deeds: Deed[] = [];
  let adventures = [beginning];
  for (const line of lines) {
    const { scene } = adventures[0] ?? beginning;
    if (isEnding(scene)) refuseLine(line, 'journal-after-end', { scene });
    if (gistOf(line.key) !== gistOf(scene)) refuseLine(line, 'journal-wrong-scene', { scene, text: quote(line.key) });

    const said = gistOf(line.value);
    const choices = choicesIn(scene);
    const choice = choices.find((offered) => `${said} `.startsWith(`${gistOf(offered)} `));
    if (!choice) refuseLine(line, 'journal-wrong-choice', { scene, choices });

    const possible = adventures.flatMap((adventure) => everyRoll((dice) => advance(adventure, choice, dice)));
    const told = possible.map(({ result }) => ({ ...result, text: tellDeed(result.deed) }));
    const texts = [...new Set(told.map(({ text }) => text))];
    const meant = texts.find((text) => gistOf(text) === said);
    const matching = told.filter(({ text }) => text === meant);
    const [match] = matching;
    if (!match) refuseLine(line, 'journal-impossible', { nearest: nearest(said, texts) ?? '' });
    deeds.push(match.deed);
    adventures = distinct(matching.map(({ adventure }) => adventure));
  }
  return { deeds, adventures };
}

function nearest(said: string, texts: string[]): string | undefined {
  const words = said.split(' ');
  const shared = (text: string) => wordsOf(text).filter((word, place) => word === words[place]).length;
  const scores = texts.map(shared);
  return texts[scores.indexOf(Math.max(...scores))];
}

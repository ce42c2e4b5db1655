import prompts from '../../../shared/games/last-laugh/prompts.messages.ts';
import type { Prompt } from '../../../shared/games/last-laugh/schemas.ts';
import type { Dice, Phrases } from '../../engine/definition.ts';
import { shuffled } from '../../engine/shuffled.ts';

const ours = Object.entries(prompts).map(([id, text]) => ({ id, text }));

/** Mixed in, the room's list makes up half of a match, or a short one would hardly ever be seen. */
export function drawDeck(size: number, phrases: Phrases | undefined, dice: Dice): Prompt[] {
  const list = new Set(phrases?.list);
  const theirs = shuffled([...list], dice).slice(0, phrases?.only ? size : Math.ceil(size / 2));
  const others = ours.filter(({ text }) => !theirs.includes(text));
  return shuffled([...theirs.map((text) => ({ text })), ...shuffled(others, dice)].slice(0, size), dice);
}

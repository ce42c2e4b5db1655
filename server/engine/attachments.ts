import type { Move } from '../../shared/games/index.ts';
import type { Dice } from './definition.ts';

/** By id, the size in bytes of each that a match's state holds. */
export type Attachments = Record<string, number>;

const ID = /att-[0-9a-f]{24}/g;

const eightDigits = (dice: Dice) =>
  dice(2 ** 32)
    .toString(16)
    .padStart(8, '0');

/** Random, since an id that followed from the contents could be guessed, and then written into one's own view. */
const makeId = (dice: Dice) => `att-${eightDigits(dice)}${eightDigits(dice)}${eightDigits(dice)}`;

export const isAttachmentId = (id: string) => id.startsWith('att-');

export const idsIn = (value: unknown) => new Set<string>(JSON.stringify(value)?.match(ID));

/** The move with an id in each of these fields, and by id the JSON of what was there. */
export function takeAttachments(move: Move, names: string[], dice: Dice): [Move, Record<string, string>] {
  const fields: Move & Record<string, unknown> = { ...move };
  const texts: Record<string, string> = {};
  for (const name of names) {
    if (fields[name] === undefined) continue;
    const id = makeId(dice);
    texts[id] = JSON.stringify(fields[name]);
    fields[name] = id;
  }
  return [fields, texts];
}

export function stillHeld(attachments: Attachments, state: unknown): Attachments {
  const held = idsIn(state);
  return Object.fromEntries(Object.entries(attachments).filter(([id]) => held.has(id)));
}

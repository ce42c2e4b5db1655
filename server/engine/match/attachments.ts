import type { Move } from '../../../shared/games/index.ts';
import type { Dice, Game } from '../game.ts';

/** By id, the size in bytes of each that a match's state holds. */
export type Attachments = Record<string, number>;

/** Hands over a text that is to be stored with the change under way. */
export type Keep = (id: string, text: string) => void;

const ID = /att-[0-9a-f]{24}/g;

/** Random, since an id that followed from the contents could be guessed, and then written into one's own view. */
const makeId = (dice: Dice) =>
  `att-${[0, 1, 2]
    .map(() =>
      dice(2 ** 32)
        .toString(16)
        .padStart(8, '0'),
    )
    .join('')}`;

export const idsIn = (value: unknown) => new Set<string>(JSON.stringify(value)?.match(ID));

/** The move with an id in place of each attachment, and those attachments. */
export function takeAttachments(move: Move, game: Game, dice: Dice, keep?: Keep): [Move, Attachments] {
  const fields: Move & Record<string, unknown> = { ...move };
  const added: Attachments = {};
  for (const field of game.attachments ?? []) {
    if (fields[field] === undefined) continue;
    const [id, text] = [makeId(dice), JSON.stringify(fields[field])];
    keep?.(id, text);
    added[id] = Buffer.byteLength(text);
    fields[field] = id;
  }
  return [fields, added];
}

export function stillHeld(attachments: Attachments, state: unknown): Attachments {
  const held = idsIn(state);
  return Object.fromEntries(Object.entries(attachments).filter(([id]) => held.has(id)));
}

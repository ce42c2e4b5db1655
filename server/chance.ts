import { createHash, randomInt } from 'node:crypto';
import type { Dice } from './engine/definition.ts';

/** Rolled at the moment of the move, so nothing that is stored or sent holds the future. */
export const fairDice: Dice = (sides) => randomInt(sides);

/** The same rolls for the same seed on any machine: for local play and tests. */
export function seededDice(seed: number | string): Dice {
  let rolls = 0;
  return (sides) => createHash('sha256').update(`${seed} ${rolls++}`).digest().readUIntBE(0, 6) % sides;
}

// Lets `parlour dev` fix and see the rolls of a call, which are made in another process.
import type { Roll } from '../../../shared/dev/state.ts';
import type { Dice } from '../../engine/definition.ts';

export interface FixedRolls {
  /** What the first rolls give. */
  forced: number[];
  /** Is given every roll. */
  rolls: Roll[];
}

/** On the server's side, dice may carry rolls for the sandbox to pass on. */
export type FixableDice = Dice & { fixed?: FixedRolls };

/** Rolls of this many sides make attachments' ids, and are not the game's own. */
const ID_SIDES = 2 ** 32;

/** For the process. A forced roll uses up a fair one, so the rolls after it are as they would have been. */
export const fixedDice =
  (dice: Dice, { forced, rolls }: FixedRolls): Dice =>
  (sides) => {
    const fair = dice(sides);
    if (sides === ID_SIDES) return fair;
    const value = Math.min(forced[rolls.length] ?? fair, sides - 1);
    rolls.push({ sides, value });
    return value;
  };

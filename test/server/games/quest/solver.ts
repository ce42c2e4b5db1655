import { advance, beginning, choicesIn, type Adventure } from '../../../../server/games/quest/adventure.ts';
import { everyRoll } from '../../../../server/games/quest/every-roll.ts';
import type { ChoiceId } from '../../../../shared/games/quest-names.ts';

/** The choices that a player considers. Of these the solver takes the best. */
export type Policy = (adventure: Adventure) => ChoiceId[];

export const bestPlay: Policy = ({ scene }) => choicesIn(scene);

export const keyOf = ({ scene, health, gold, weapon, foe }: Adventure) =>
  `${scene} ${health} ${gold} ${weapon} ${foe?.health} ${foe?.tell}`;

const known = new Map<string, { next: Adventure; chance: number }[]>();

/** Everything that the engine can make of a choice, with its chance. */
export function successors(adventure: Adventure, choice: ChoiceId) {
  const key = `${keyOf(adventure)} ${choice}`;
  if (!known.has(key)) {
    const rolls = everyRoll((dice) => advance(adventure, choice, dice).adventure);
    known.set(
      key,
      rolls.map(({ result, chance }) => ({ next: result, chance })),
    );
  }
  return known.get(key)!;
}

/** Exact expectimax. `worth` values the states at which to stop. */
export function solve(policy: Policy, worth: (adventure: Adventure) => number | undefined) {
  const values = new Map<string, number>();
  const valueAfter = (adventure: Adventure, choice: ChoiceId) =>
    successors(adventure, choice).reduce((sum, { next, chance }) => sum + chance * value(next), 0);
  function value(adventure: Adventure): number {
    const key = keyOf(adventure);
    if (!values.has(key)) {
      values.set(
        key,
        worth(adventure) ?? Math.max(...policy(adventure).map((choice) => valueAfter(adventure, choice))),
      );
    }
    return values.get(key)!;
  }
  return { value, valueAfter };
}

export const winning = ({ scene }: Adventure) => (scene === 'victory' ? 1 : scene === 'defeat' ? 0 : undefined);
export const chanceToWin = (policy: Policy) => solve(policy, winning).value(beginning);

/** Best play, except that each of `choices` is taken wherever it is offered. */
export function always(...choices: ChoiceId[]): Policy {
  return ({ scene }) => {
    const forced = choicesIn(scene).filter((choice) => choices.includes(choice));
    return forced.length > 0 ? forced : choicesIn(scene);
  };
}

/** Best play outside battles. */
export function inBattle(choose: (foe: NonNullable<Adventure['foe']>) => ChoiceId): Policy {
  return ({ scene, foe }) => (foe ? [choose(foe)] : choicesIn(scene));
}

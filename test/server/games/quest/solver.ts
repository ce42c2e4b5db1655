import { advance, beginning, choicesIn, type Adventure } from '../../../../server/games/quest/adventure.ts';
import { everyRoll } from '../../../../server/games/quest/every-roll.ts';
import type { ChoiceId } from '../../../../shared/games/quest/names.ts';

/** The choices that a player considers. Of these the solver takes the best. */
type Policy = (adventure: Adventure) => ChoiceId[];

export const bestPlay: Policy = ({ scene }) => choicesIn(scene);

const keyOf = ({ scene, health, gold, weapon, foe }: Adventure) =>
  `${scene} ${health} ${gold} ${weapon} ${foe?.health} ${foe?.tell}`;

const states = new Map<string, Adventure>();
const known = new Map<Adventure, Partial<Record<ChoiceId, [next: Adventure, chance: number][]>>>();

/** One object for each state, so that states can be the keys of a map. */
function canonical(adventure: Adventure): Adventure {
  const key = keyOf(adventure);
  if (!states.has(key)) states.set(key, adventure);
  return states.get(key)!;
}

function explore(adventure: Adventure, choice: ChoiceId) {
  const chances = new Map<Adventure, number>();
  for (const { result, chance } of everyRoll((dice) => canonical(advance(adventure, choice, dice).adventure))) {
    chances.set(result, (chances.get(result) ?? 0) + chance);
  }
  return [...chances];
}

/** Everything that the engine can make of a choice, with its chance. */
export function successors(adventure: Adventure, choice: ChoiceId) {
  if (!known.has(adventure)) known.set(adventure, {});
  return (known.get(adventure)![choice] ??= explore(adventure, choice));
}

export function everyState(): Adventure[] {
  const reached = new Set([canonical(beginning)]);
  for (const adventure of reached) {
    for (const choice of choicesIn(adventure.scene)) {
      for (const [next] of successors(adventure, choice)) reached.add(next);
    }
  }
  return [...reached];
}

/** Exact expectimax. `worth` values the states at which to stop. */
export function solve(policy: Policy, worth: (adventure: Adventure) => number | undefined) {
  const values = new Map<Adventure, number>();
  const valueAfter = (adventure: Adventure, choice: ChoiceId) =>
    successors(adventure, choice).reduce((sum, [next, chance]) => sum + chance * value(next), 0);
  function value(adventure: Adventure): number {
    if (!values.has(adventure)) {
      const best = () => Math.max(...policy(adventure).map((choice) => valueAfter(adventure, choice)));
      values.set(adventure, worth(adventure) ?? best());
    }
    return values.get(adventure)!;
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

import type { Dice } from '../../../../server/engine/definition.ts';
import quest from '../../../../server/games/quest/index.ts';
import type { State } from '../../../../server/games/quest/state.ts';

/** Every die shows its lowest face: the lock sticks, every enemy smashes, and loot is least. */
export const lowest: Dice = () => 0;
/** Every die shows its highest face: the lock opens, every enemy jabs, and loot is most. */
export const highest: Dice = (sides) => sides - 1;

export const start = (seats = 1, hero?: string) => quest.setup({ seats, options: { hero }, hostName: 'Ada' });

export const vote = (state: State, seat: number, choice: string, dice = highest) =>
  quest.play(state, seat, { type: 'choose', choice }, dice);

/** Every waiting seat votes for each of the space-separated choices in turn. */
export function walk(from: State, choices: string, dice = highest): State {
  return choices.split(' ').reduce((before, choice) => {
    let state = before;
    while (state.deeds.length === before.deeds.length) {
      state = vote(state, quest.waiting(state)[0].seat, choice, dice).state;
    }
    return state;
  }, from);
}

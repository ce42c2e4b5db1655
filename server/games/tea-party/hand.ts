import type { GameEvent } from '../../../shared/games/index.ts';
import { itemNames, LOSE_A_PIECE } from '../../../shared/games/tea-party/items.ts';

/** Item numbers in rising order. */
export type Hand = number[];
type SpinResult = Extract<GameEvent<'tea-party'>, { type: 'spun' }>['result'];

export const SLOTS = LOSE_A_PIECE + 1;
export const PLATE = 0;
export const isFood = (item: number) => item >= itemNames.indexOf('SANDWICH');
export const isComplete = (hand: Hand) => hand.length === itemNames.length;
export const without = (hand: Hand, item: number) => hand.filter((held) => held !== item);

/** Food needs its plate, so the plate stays while there is any. */
export const discardable = (hand: Hand) => (hand.some(isFood) ? without(hand, PLATE) : hand);

export function land(hand: Hand, slot: number): { result: SpinResult; hand: Hand } {
  if (slot === LOSE_A_PIECE) return { result: hand.length > 0 ? 'must-discard' : 'nothing-to-lose', hand };
  if (hand.includes(slot)) return { result: 'held', hand };
  if (isFood(slot) && !hand.includes(PLATE)) return { result: 'no-plate', hand };
  return { result: 'gained', hand: [...hand, slot].sort((a, b) => a - b) };
}

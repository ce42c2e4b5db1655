import type { Dice } from './definition.ts';

/** A copy in a random order. Published in `parlour/game`. */
export function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(dice(order.length + 1), 0, item);
  return order;
}

export function pickOne<Item>(items: readonly Item[], dice: Dice): Item {
  const item = items.length > 0 ? items[dice(items.length)] : undefined;
  if (item === undefined) throw new Error('A seat is waited for, but has no move to choose from.');
  return item;
}

import type { Dice } from './definition.ts';

export function shuffledBy<Item>(dice: Dice, items: Item[]): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(dice(order.length + 1), 0, item);
  return order;
}

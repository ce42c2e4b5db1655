import { itemNames } from '../../../../shared/games/tea-party/items.ts';

export const items = itemNames.map((_, item) => item);
export const PLATE = 0;

/** The items that are drawn on the plate. */
export const foods = [4, 5, 6];

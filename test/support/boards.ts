import { fileURLToPath } from 'node:url';

export const reversiPath = fileURLToPath(new URL('../../examples/reversi', import.meta.url));
export const pawnsPath = fileURLToPath(new URL('../fixtures/boards/pawns.js', import.meta.url));
export const lastOneInPath = fileURLToPath(new URL('../fixtures/boards/last-one-in.js', import.meta.url));
export const plottersPath = fileURLToPath(new URL('../fixtures/boards/plotters.js', import.meta.url));

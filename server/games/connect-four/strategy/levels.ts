import { openColumns, positionAfter } from '../solver/position.ts';
import { diceFrom, type Draw } from '../../../engine/draws.ts';
import { pickOne } from '../../../engine/shuffled.ts';
import { Minimax } from './minimax.ts';

interface Level {
  depth: number;
  /** Columns whose heuristic value is this close to the best count as equally good, so that games differ. */
  slack: number;
  /** The share of moves made without looking. */
  randomShare: number;
}

const LEVELS: readonly Level[] = [
  { depth: 1, slack: 30, randomShare: 0.3 },
  { depth: 2, slack: 12, randomShare: 0.1 },
  { depth: 4, slack: 7, randomShare: 0 },
  { depth: 10, slack: 2, randomShare: 0 },
];

export function levelColumn(moves: string, level: number, draw: Draw): { column: number; visited: number } {
  const settings = LEVELS[level - 1];
  if (!settings) throw new RangeError(`There is no level ${level}`);
  const dice = diceFrom(draw);
  if (draw() < settings.randomShare) return { column: pickOne(openColumns(positionAfter(moves)), dice), visited: 0 };
  const search = new Minimax(moves, settings.depth);
  return { column: pickOne(search.goodColumns(settings.slack), dice), visited: search.visited };
}

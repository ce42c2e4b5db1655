// The bot `search`, which needs nothing of a game but its rules.
import type { Move } from '../../../shared/games/index.ts';
import type { SearchBot } from '../../../shared/games/search-bot.ts';
import type { Choice, MoveTask } from '../bots.ts';
import type { Dice } from '../definition.ts';
import type { AnyDefinition } from '../game.ts';
import { Budget, type Allowance } from './budget.ts';
import { Simulator } from './simulator.ts';
import { Tree } from './tree.ts';

/** Weakest first. The times keep the levels apart in a game whose rules are too slow for the steps. */
const LEVELS: Allowance[] = [
  { steps: 200, ms: 30 },
  { steps: 5000, ms: 350 },
  { steps: 60_000, ms: 2500 },
];

export const allowanceOf = ({ level }: Pick<SearchBot, 'level'>) => LEVELS[level - 1] as Allowance;

/** `dice` are the bot's own, and tell it nothing of the match's. `now` gives milliseconds. */
export function search(
  game: AnyDefinition,
  { position, seat, moves }: Omit<MoveTask, 'bot'>,
  allowance: Allowance,
  dice: Dice,
  now: () => number,
): Choice {
  const budget = new Budget(allowance, now);
  const start = { state: position.state, seat, moves: structuredClone(moves) };
  const simulator = new Simulator(game, position, dice, budget);
  const index = moves.length > 1 ? new Tree(start, simulator, dice, budget).search() : 0;
  return { move: moves[index] as Move, visited: budget.steps };
}

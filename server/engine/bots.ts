import type { Bot, Move } from '../../shared/games/index.ts';
import type { GameDefinition } from './definition.ts';
import { drawsFor } from './draws.ts';
import type { AnyDefinition, Dice, SearchContext } from './game.ts';
import type { Position } from './position.ts';
import { pickOne } from './shuffled.ts';

export interface MoveTask {
  position: Position;
  seat: number;
  /** Those on offer to the seat. */
  moves: Move[];
  bot: Bot;
}

export interface Choice {
  move: Move;
  /** Positions looked at, for bots that count them. */
  visited?: number;
}

/** The game's own first. */
export function botKinds({
  bots,
  moveSchemas,
  randomBot,
}: Pick<AnyDefinition | GameDefinition, 'bots' | 'moveSchemas' | 'randomBot'>): string[] {
  return [...new Set([...Object.keys(bots ?? {}), ...(randomBot !== false && !moveSchemas ? ['random'] : [])])];
}

function diceFor({ open }: AnyDefinition, { position: { line, ...position }, bot }: MoveTask, entropy: number): Dice {
  const seed = 'seed' in bot ? bot.seed : undefined;
  // Everyone is shown a bot's seed, so where there are secrets it must not be enough to foretell a move.
  const draw = open && seed !== undefined ? drawsFor(seed, JSON.stringify(position)) : drawsFor(entropy, '');
  return (sides) => Math.floor(draw() * sides);
}

export function chooseMove(game: AnyDefinition, task: MoveTask, context: SearchContext): Choice {
  const { position, seat, moves, bot } = task;
  const dice = diceFor(game, task, context.entropy);
  const strategy = new Map(Object.entries(game.bots ?? {})).get(bot.kind);
  if (!strategy) return { move: pickOne(moves, dice) };
  let visited: number | undefined;
  const turn = { view: game.view(position.state, seat), seat, moves, dice, bot };
  const move = strategy(turn, { ...context, onVisited: (positions) => (visited = positions) });
  return { move, visited };
}

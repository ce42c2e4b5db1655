import type { Bot, Move } from '../../shared/games/index.ts';
import { isSearchBot } from '../../shared/games/search-bot.ts';
import type { Dice, GameDefinition } from './definition.ts';
import { diceFrom, drawsFor } from './draws.ts';
import type { AnyDefinition, SearchContext } from './game.ts';
import type { Position } from './position.ts';
import { allowanceOf, search } from './search/index.ts';
import { pickOne } from './shuffled.ts';

export interface MoveTask {
  position: Position;
  seat: number;
  /** Those on offer to the seat. */
  moves: Move[];
  bot: Bot;
  /** How soon the room's clock or turn timer wants the answer. */
  withinMs?: number;
  /** How long the search bot may think. Without it, only its level's count of steps ends the search. */
  thinkMs?: number;
}

export interface Choice {
  move: Move;
  /** Positions looked at, for bots that count them. */
  visited?: number;
}

/** A search that is this short can run beside people's moves. */
export const HURRIED_MS = 5;

/** A game with `votes` asks several seats at once. */
export const hasSearchBot = ({ open, moveSchemas, votes, bots }: GameDefinition) =>
  !!open && !moveSchemas && !votes && !bots?.search;

/** The game's own first. */
export function botKinds(game: GameDefinition): string[] {
  const hasRandom = game.randomBot !== false && !game.moveSchemas;
  const free = [...(hasSearchBot(game) ? ['search'] : []), ...(hasRandom ? ['random'] : [])];
  return [...new Set([...Object.keys(game.bots ?? {}), ...free])];
}

function diceFor({ open }: AnyDefinition, { position: { line, ...position }, bot }: MoveTask, entropy: number): Dice {
  const seed = 'seed' in bot ? bot.seed : undefined;
  // Everyone is shown a bot's seed, so where there are secrets it must not be enough to foretell a move.
  return diceFrom(open && seed !== undefined ? drawsFor(seed, JSON.stringify(position)) : drawsFor(entropy, ''));
}

export function chooseMove(game: AnyDefinition, task: MoveTask, context: SearchContext): Choice {
  const { position, seat, moves, bot, thinkMs = Infinity } = task;
  const dice = diceFor(game, task, context.entropy);
  const strategy = new Map(Object.entries(game.bots ?? {})).get(bot.kind);
  if (!strategy && isSearchBot(bot)) {
    return search(game.unguarded ?? game, task, { ...allowanceOf(bot), ms: thinkMs }, dice, () => performance.now());
  }
  if (!strategy) return { move: pickOne(moves, dice) };
  let visited: number | undefined;
  const turn = { view: game.view(position.state, seat), seat, moves, dice, bot };
  const move = strategy(turn, { ...context, onVisited: (positions) => (visited = positions) });
  return { move, visited };
}

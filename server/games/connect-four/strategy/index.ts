import type { OwnBot } from '../../../../shared/games/index.ts';
import type { Assets, SearchContext } from '../../../engine/game.ts';
import { oracleFor } from '../solver/oracle.ts';
import { openColumns, positionAfter } from '../solver/position.ts';
import { diceFrom, drawsFor } from '../../../engine/draws.ts';
import { pickOne } from '../../../engine/shuffled.ts';
import { inDrawnOrder } from './drawn-order.ts';
import { levelColumn } from './levels.ts';
import { Minimax } from './minimax.ts';

// Everything here takes the moves of a game that nobody has won, and throws a RangeError that says why if they are not.

/** Sees its own wins and the opponent's, and is quick enough for the main thread. */
const SENSIBLE_LEVEL = 3;
const SENSIBLE_DEPTH = 4;

/** A shallow search takes less time than handing it over would, and should not queue behind deep ones. */
export function needsThread(bot: OwnBot<'connect-four'>): boolean {
  if (bot.kind === 'level') return bot.level > SENSIBLE_LEVEL;
  return bot.kind === 'minimax' ? bot.depth > SENSIBLE_DEPTH : bot.kind !== 'random';
}

interface Scoring {
  /** False to search without the opening book. */
  book?: boolean;
  /** A likely score, which saves time if it is near. */
  guess?: number;
}

export function chooseColumn(
  moves: string,
  bot: OwnBot<'connect-four'>,
  context: SearchContext,
): { column: number; visited?: number } {
  const position = positionAfter(moves);
  const open = openColumns(position);
  if (open.length === 0) throw new RangeError('The board is full');
  switch (bot.kind) {
    case 'random':
      return { column: pickOne(open, diceFrom(drawsFor(bot.seed, moves))) };
    case 'minimax': {
      const search = new Minimax(moves, bot.depth, context);
      return { column: search.best().column, visited: search.visited };
    }
    case 'level':
      return levelColumn(moves, bot.level, drawsFor(context.entropy, moves));
    case 'perfect': {
      const oracle = oracleFor(context.assets);
      const before = oracle.positionsVisited;
      const column = oracle.bestColumn(position, inDrawnOrder(open, drawsFor(context.entropy, moves)));
      return { column, visited: oracle.positionsVisited - before };
    }
  }
}

/** Slower than the perfect bot, whose choice among equal columns depends on what its table holds. */
export function repeatablePerfectColumn(moves: string, entropy: number, assets: Assets): number {
  const position = positionAfter(moves);
  return oracleFor(assets).bestColumn(
    position,
    inDrawnOrder(openColumns(position), drawsFor(entropy, moves)),
    Infinity,
  );
}

/** The column to play for someone whose time has run out. */
export function sensibleColumn(moves: string, entropy: number): number {
  return levelColumn(moves, SENSIBLE_LEVEL, drawsFor(entropy, moves)).column;
}

/** The exact score for the side to move. */
export function scorePosition(moves: string, assets: Assets, { book = true, guess }: Scoring = {}): number {
  return oracleFor(assets, book).score(positionAfter(moves), guess);
}

/** The exact score of each column for the side that plays it; null for a full one. */
export function scoreColumns(moves: string, assets: Assets, { book = true }: Scoring = {}): (number | null)[] {
  return oracleFor(assets, book).scoreColumns(positionAfter(moves));
}

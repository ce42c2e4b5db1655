import { outcomeOf } from '../../server/games/connect-four/state.ts';
import { diceFrom, drawsFor } from '../../server/engine/draws.ts';
import { pickOne } from '../../server/engine/shuffled.ts';
import { inDrawnOrder } from '../../server/games/connect-four/strategy/drawn-order.ts';
import { levelColumn } from '../../server/games/connect-four/strategy/levels.ts';
import { COLUMNS, positionAfter } from '../../server/games/connect-four/solver/position.ts';
import { difficulties, type Puzzle } from '../../shared/games/connect-four/puzzles.ts';
import { grade } from './grading.ts';

/** For each difficulty. */
const WANTED = { win: 220, hold: 80 };
export const TOTAL = difficulties.length * (WANTED.win + WANTED.hold);

/** People open near the middle more often than not. */
const OPENING_COLUMNS = [...COLUMNS, 2, 3, 3, 4, 4, 4, 5, 5, 6];
const OPENING_PLIES = 4;
/** Kitten and Fox, who see a threat but can be trapped. */
const LEVELS = [2, 3, 3];
/** Before the first, a player would wait for the solver's answers. After the last there is little to choose. */
const PLIES = { first: 14, last: 32 };

function playGame(number: number): string {
  const draw = drawsFor(number, '');
  const levels = [pickOne(LEVELS, diceFrom(draw)), pickOne(LEVELS, diceFrom(draw))];
  let moves = '';
  while (moves.length < OPENING_PLIES) moves += pickOne(OPENING_COLUMNS, diceFrom(draw));
  while (!outcomeOf({ moves, undone: '' })) moves += levelColumn(moves, levels[moves.length % 2] ?? 1, draw).column;
  return moves;
}

/** The same for every order of moves that leads to a board, and for its mirror image. */
export function boardKey(moves: string): string {
  const mirrored = [...moves].map((column) => 8 - Number(column)).join('');
  const keys = [moves, mirrored].map(positionAfter).map(({ mover, filled }) => `${mover}/${filled}`);
  return keys.sort().join();
}

/** A puzzle from the numbered game, of a kind that `found` is short of. One to a game keeps them unlike each other. */
export function puzzleFromGame(number: number, found: Puzzle[]): Puzzle | undefined {
  const game = playGame(number);
  const plies = [...Array(game.length).keys()].filter((ply) => ply >= PLIES.first && ply <= PLIES.last);
  for (const ply of inDrawnOrder(plies, drawsFor(number, game))) {
    const puzzle = grade(game.slice(0, ply));
    if (!puzzle) continue;
    const alike = found.filter(({ difficulty, goal }) => difficulty === puzzle.difficulty && goal === puzzle.goal);
    if (alike.length >= WANTED[puzzle.goal]) continue;
    if (!alike.some(({ moves }) => moves.length === ply && boardKey(moves) === boardKey(puzzle.moves))) return puzzle;
  }
  return undefined;
}

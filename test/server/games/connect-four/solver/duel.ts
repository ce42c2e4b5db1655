import { assets } from '../../../../../server/assets.ts';
import { boardOf } from '../../../../../server/games/connect-four/board.ts';
import { chooseColumn } from '../../../../../server/games/connect-four/strategy/index.ts';
import type { OwnBot } from '../../../../../shared/games/index.ts';

export type Player = (moves: string) => number;

export const playerFor =
  (bot: OwnBot<'connect-four'>, entropy: number): Player =>
  (moves) =>
    chooseColumn(moves, bot, { assets, entropy }).column;

/** Plays a game to its end. The winner is a seat, or undefined in a draw. */
export function duel(players: [red: Player, black: Player], opening = ''): { moves: string; winner?: number } {
  let moves = opening;
  while (moves.length < 42) {
    const seat = moves.length % 2;
    moves += players[seat](moves);
    if (boardOf(moves).line.length > 0) return { moves, winner: seat };
  }
  return { moves };
}

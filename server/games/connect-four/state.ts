import type { Outcome } from '../../../shared/protocol/room.ts';
import { boardOf } from './board.ts';

export interface State {
  /** The columns played, as in `4453`. */
  moves: string;
  /** The moves taken back, the next one first. */
  undone: string;
  resigned?: number;
}

export const seatToMove = (moves: string) => moves.length % 2;

export function outcomeOf({ moves, resigned }: State): Outcome | null {
  if (resigned !== undefined) return { winners: [1 - resigned] };
  const { line, open } = boardOf(moves);
  if (line.length > 0) return { winners: [1 - seatToMove(moves)] };
  return open === 0 ? { winners: [] } : null;
}

import type { Outcome } from '../../../shared/protocol/room.ts';

/** By seat, what a line of play is worth, from 0 for a loss to 1 for a win. */
export type Payoffs = number[];

export interface Sides {
  /** By seat, whether it has not resigned. */
  isIn: boolean[];
  /** All win or lose together, as one player alone does too. */
  areAllied: boolean;
}

/** A shared win is worth less than one's own, and a win for everyone is a draw. */
export function payoffsOf({ winners }: Outcome, { isIn, areAllied }: Sides): Payoffs {
  if (areAllied) return isIn.map(() => Number(winners.length > 0));
  const players = isIn.filter(Boolean).length;
  if (winners.length === 0) return isIn.map(() => 1 / players);
  return isIn.map((_, seat) => (winners.includes(seat) ? 1 - (winners.length - 1) / players : 0));
}

/**
 * A guess at a match that has not ended, from the most moves that each seat was lately offered. With no knowledge of
 * the game, having more to choose from is the best sign of being ahead: in chess it follows the pieces that are left.
 */
export function payoffsByMobility(offered: number[], { isIn, areAllied }: Sides): Payoffs {
  if (areAllied) return isIn.map(() => 0.5);
  const seen = offered.filter((count) => count > 0);
  const usual = seen.length > 0 ? seen.reduce((sum, count) => sum + count) / seen.length : 1;
  // Cubed, a third more moves than the opponent counts as a chance of 70 %.
  const weights = isIn.map((isPlaying, seat) => (isPlaying ? (offered[seat] || usual) ** 3 : 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

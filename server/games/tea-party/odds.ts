import type { Analysis } from '../../../shared/games/index.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { without } from './hand.ts';
import { bestDiscard, expectedSpins, unfinishedChances } from './solution.ts';
import { findImpossible, outcomeOf, seatsFrom, type State } from './state.ts';

/**
 * Hands do not affect one another. So a seat wins in a round if it finishes then, those before it are unfinished after
 * that round, and those after it were unfinished after the one before.
 */
function winChance(curves: number[][], place: number): number {
  const own = curves[place] ?? [];
  let total = 0;
  for (let round = 1; round < own.length; round++) {
    const finishes = (own[round - 1] ?? 0) - (own[round] ?? 0);
    total += curves.reduce(
      (chance, curve, other) => (other === place ? chance : chance * (curve[other < place ? round : round - 1] ?? 0)),
      finishes,
    );
  }
  return total;
}

export function odds(state: State): Analysis<'tea-party'> {
  const impossible = findImpossible(state);
  if (impossible) refuse('invalid', impossible.reason);
  const { turn, discarding } = state;
  const hands = state.hands.map((hand, seat) =>
    discarding && seat === turn ? without(hand, bestDiscard(hand)) : hand,
  );
  const order = seatsFrom(state, discarding ? turn + 1 : turn);
  const curves = order.map((seat) => unfinishedChances(hands[seat] ?? []));
  const winners = outcomeOf(state)?.winners;
  return {
    seats: hands.map((hand, seat) => ({
      expectedSpins: expectedSpins(hand),
      winChance: winners ? Number(winners.includes(seat)) : winChance(curves, order.indexOf(seat)),
    })),
  };
}

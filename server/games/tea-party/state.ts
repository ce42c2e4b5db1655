import type { Reason } from '../../../shared/protocol/errors.ts';
import type { View } from '../../../shared/games/index.ts';
import { because, type Cause } from '../../../shared/text/refuse.ts';
import type { Outcome } from '../../../shared/protocol/room.ts';
import { isComplete, isFood, PLATE } from './hand.ts';

/** Nothing in the game is hidden. */
export type State = View<'tea-party'>;

/** The seats still playing, in the order of their turns from `first`. */
export function seatsFrom({ hands, out }: State, first: number): number[] {
  return hands.map((_, offset) => (first + offset) % hands.length).filter((seat) => !out.includes(seat));
}

export function outcomeOf(state: State): Outcome | null {
  const winner = state.hands.findIndex(isComplete);
  if (winner >= 0) return { winners: [winner] };
  const playing = seatsFrom(state, 0);
  return state.out.length > 0 && playing.length < 2 ? { winners: playing } : null;
}

/** Why no game could be in this state, and the seat at fault if there is one. */
export function findImpossible(state: State): { seat?: number; reason: Reason } | undefined {
  const { hands, turn, discarding, out } = state;
  for (const [seat, hand] of hands.entries()) {
    const player = seat + 1;
    const fault = (...cause: Cause) => ({ seat, reason: because(...cause) });
    if (hand.some((item, place) => item <= (hand[place - 1] ?? -1))) return fault('hand-disordered', { player });
    if (hand.some(isFood) && !hand.includes(PLATE)) return fault('food-without-plate', { player });
    if (isComplete(hand) && hands.findIndex(isComplete) < seat) return fault('second-winner', { player });
    if (isComplete(hand) && out.includes(seat)) return fault('winner-resigned', { player });
  }
  if (out.some((seat, place) => seat >= hands.length || out.indexOf(seat) < place)) {
    return { reason: because('resigner-absent') };
  }
  if (turn >= hands.length) return { reason: because('turn-out-of-range', { player: turn + 1, count: hands.length }) };
  const isOver = outcomeOf(state) !== null;
  if (!isOver && out.includes(turn)) return { reason: because('turn-of-resigner', { player: turn + 1 }) };
  if (discarding && isOver) return { reason: because('discard-after-end') };
  if (discarding && hands[turn]?.length === 0) return { reason: because('nothing-to-discard', { player: turn + 1 }) };
  return undefined;
}

import type { View } from '../../../shared/games/index.ts';
import type { Outcome } from '../../../shared/room.ts';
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
export function findImpossible(state: State): { seat?: number; reason: string } | undefined {
  const { hands, turn, discarding, out } = state;
  for (const [seat, hand] of hands.entries()) {
    const fault = (reason: string) => ({ seat, reason: `Player ${seat + 1} ${reason}` });
    if (hand.some((item, place) => item <= (hand[place - 1] ?? -1))) return fault('has items twice or out of order.');
    if (hand.some(isFood) && !hand.includes(PLATE)) return fault('has food without a plate.');
    if (isComplete(hand) && hands.findIndex(isComplete) < seat) return fault('cannot be a second winner.');
    if (isComplete(hand) && out.includes(seat)) return fault('cannot both win and resign.');
  }
  if (out.some((seat, place) => seat >= hands.length || out.indexOf(seat) < place)) {
    return { reason: 'Only players at the table can resign, and only once.' };
  }
  if (turn >= hands.length) return { reason: `It cannot be the turn of player ${turn + 1} of ${hands.length}.` };
  const isOver = outcomeOf(state) !== null;
  if (!isOver && out.includes(turn))
    return { reason: `It cannot be the turn of player ${turn + 1}, who has resigned.` };
  if (discarding && isOver) return { reason: 'Nobody can be choosing a piece to lose once the game is over.' };
  if (discarding && hands[turn]?.length === 0) return { reason: `Player ${turn + 1} has no piece to lose.` };
  return undefined;
}

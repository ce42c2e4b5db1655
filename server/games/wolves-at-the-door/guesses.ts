// Those who are out, and watchers, guess who the wolves are.
import type { Move } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import { isWolf, living, livingWolves, type State, type Step } from './state.ts';

/** As many as a room holds. Watchers come and go, so the oldest guesses make way. */
const MOST_WATCHERS = 64;

export const guessOf = (seat: number): Move => ({ type: 'guess', seat });

export const guesses = (state: State) => living(state).map(guessOf);

/** A wolf has nothing to guess. */
export const mayGuess = (state: State, seat: number) => !state.alive[seat] && !isWolf(state, seat);

/**
 * Names a suspect, or takes that back. A seat has a guess for each wolf that is left, and the oldest makes way.
 * A guess at someone who has gone out since stands.
 */
export function guess(state: State, seat: number, suspect: number): Step {
  const before = state.suspects[seat] ?? [];
  const settled = before.filter((each) => !state.alive[each]);
  const others = before.filter((each) => state.alive[each] && each !== suspect);
  const open = before.includes(suspect) ? others : [...others, suspect].slice(-livingWolves(state).length);
  return { state: { ...state, suspects: state.suspects.with(seat, [...settled, ...open]) }, sameDecision: true };
}

export function guessAsWatcher(state: State, watcher: string, seat: number): Step {
  const others = state.watchers.filter((each) => each.watcher !== watcher);
  return { state: { ...state, watchers: [...others, { watcher, seat }].slice(-MOST_WATCHERS) }, sameDecision: true };
}

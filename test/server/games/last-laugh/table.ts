import { seededDice } from '../../../../server/chance.ts';
import type { Phrases } from '../../../../server/engine/definition.ts';
import game from '../../../../server/games/last-laugh/index.ts';
import type { State } from '../../../../server/games/last-laugh/state.ts';
import type { Move, Pace } from '../../../../shared/games/last-laugh/schemas.ts';

export { game };
export const dice = seededDice('laughs');

export const start = (seats: number, pace?: Pace, phrases?: Phrases) =>
  game.setup({ seats, options: { pace }, hostName: 'Ann', phrases, dice });
export const play = (state: State, seat: number, move: Move) => game.play(state, seat, move, dice).state;
export const asHost = (state: State, move: Move) => game.host.play(state, move, dice).state;
export const asWatcher = (state: State, watcher: string, move: Move) =>
  game.audience.play(state, watcher, move, dice).state;
export const timeOut = (state: State) => game.timeOut(state, dice).state;
export const resign = (state: State, seat: number) => game.resign(state, seat, dice).state;
export const awaited = (state: State) => game.waiting(state).map(({ seat }) => seat);

export const write = (state: State, textOf = (seat: number) => `Answer ${seat}`) =>
  awaited(state).reduce((now, seat) => play(now, seat, { type: 'answer', text: textOf(seat) }), state);

/** The seats that are waited for vote, in order, for these answers. */
export const vote = (state: State, ...answers: number[]) =>
  answers.reduce((now, answer) => play(now, awaited(now)[0], { type: 'vote', answer }), state);

export const resultOf = (state: State) => game.view(state, null).results[0];

/** Every state of a match in which each seat makes a random move. */
export function playOut(state: State): State[] {
  const states = [state];
  while (state.phase !== 'over') {
    const { seat, moves } = game.waiting(state)[0];
    const move = moves[dice(moves.length)];
    states.push((state = play(state, seat, move.type === 'answer' ? { ...move, text: `Answer ${seat}` } : move)));
  }
  return states;
}

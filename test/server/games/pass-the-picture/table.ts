import { seededDice } from '../../../../server/chance.ts';
import game from '../../../../server/games/pass-the-picture/index.ts';
import { isRound, type Id, type State } from '../../../../server/games/pass-the-picture/state.ts';
import type { Move, Options } from '../../../../shared/games/index.ts';

export { game };
export const dice = seededDice('pictures');

export const start = (seats: number, options: Options<Id> = {}) =>
  game.setup({ seats, options, hostName: 'Ann', dice });
export const play = (state: State, seat: number, move: Move<Id>) => game.play(state, seat, move, dice).state;
export const asHost = (state: State, move: Move<Id>) => game.host!.play(state, move, dice).state;
export const timeOut = (state: State) => game.timeOut(state, dice).state;
export const handOf = (state: State, seat: number) => game.view(state, seat).hand!;

/** Hands in a page that says who made it and when, such as `2@0`, whether it is a phrase or a drawing's id. */
export function handIn(state: State, seat: number): State {
  const [{ type }] = game.waiting(state).find((waiting) => waiting.seat === seat)!.moves;
  const mark = `${seat}@${state.round}`;
  return play(state, seat, type === 'draw' ? { type, drawing: mark } : { type: 'write', text: mark });
}

export const finishRound = (state: State) => game.waiting(state).reduce((now, { seat }) => handIn(now, seat), state);

export const toReveal = (state: State): State =>
  isRound(state) ? toReveal(state.phase === 'looking' ? timeOut(state) : finishRound(state)) : state;

export const turnPages = (state: State, pages = Infinity): State =>
  pages > 0 && state.phase === 'reveal' ? turnPages(timeOut(state), pages - 1) : state;

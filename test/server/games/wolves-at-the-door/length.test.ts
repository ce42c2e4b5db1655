import { expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import type { Dice } from '../../../../server/engine/definition.ts';
import wolves from '../../../../server/games/wolves-at-the-door/index.ts';
import type { State } from '../../../../server/games/wolves-at-the-door/state.ts';
import { dealt } from './village.ts';

const MATCHES = 201;

/** The least and most seconds that the slowest player usually takes. */
const USUAL = { roles: [20, 40], night: [15, 35], day: [90, 180] };

/** Choices are random, but each day's talk settles on one suspect. */
function timeMatch(size: number, dice: Dice) {
  let state = dealt(size, dice);
  let [usual, slowest] = [0, 0];
  while (state.phase !== 'over') {
    const [least, most] = USUAL[state.phase];
    usual += least + dice(most - least + 1);
    slowest += Number(wolves.timeLimit!(state));
    const turns = wolves.waiting(state);
    const suspect = state.phase === 'day' ? turns[dice(turns.length)].seat : undefined;
    state = turns.reduce((sofar: State, { seat, moves }) => {
      const move = moves.find((each) => 'seat' in each && each.seat === suspect) ?? moves[dice(moves.length)];
      return wolves.play(sofar, seat, move, dice).state;
    }, state);
  }
  return { nights: state.round, usual, slowest };
}

// The manual gives these figures.
it.each([
  { size: 5, nights: 2, usually: 4, slowest: 5 },
  { size: 8, nights: 3, usually: 8, slowest: 12 },
  { size: 24, nights: 10, usually: 28, slowest: 38 },
])('takes $size players $nights nights and about $usually minutes', ({ size, ...expected }) => {
  const dice = seededDice(size);
  const matches = Array.from({ length: MATCHES }, () => timeMatch(size, dice));
  const median = (figure: keyof (typeof matches)[number]) =>
    matches.map((match) => match[figure]).sort((one, other) => one - other)[(MATCHES - 1) / 2];
  const [usually, slowest] = [median('usual'), median('slowest')].map((seconds) => Math.round(seconds / 60));
  expect({ nights: median('nights'), usually, slowest }).toEqual(expected);
});

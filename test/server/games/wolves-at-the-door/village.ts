import { seededDice } from '../../../../server/chance.ts';
import type { Dice } from '../../../../server/engine/definition.ts';
import wolves from '../../../../server/games/wolves-at-the-door/index.ts';
import type { State } from '../../../../server/games/wolves-at-the-door/state.ts';
import type { Move, Pace, Role } from '../../../../shared/games/wolves-at-the-door/schemas.ts';

export const WOLVES = 'wolves-at-the-door';

const ROLES: Record<string, Role> = { w: 'wolf', s: 'seer', h: 'healer', v: 'villager' };

export const dealt = (seats: number, dice: Dice, pace?: Pace) =>
  wolves.setup({ seats, options: { pace }, hostName: 'Ann', dice });

export const timeOut = (state: State, dice = seededDice(1)) => wolves.timeOut!(state, dice).state;
export const resign = (state: State, seat: number) => wolves.resign!(state, seat, seededDice(1)).state;

/** The first night, with a letter for each seat's role. */
export const firstNight = (letters: string): State =>
  timeOut({ ...dealt(letters.length, seededDice(1)), roles: [...letters].map((letter) => ROLES[letter]) });

export const offers = (state: State, seat: number): Move[] => [
  ...(wolves.waiting(state).find((each) => each.seat === seat)?.moves ?? []),
  ...wolves.extraMoves!(state, seat),
];

export const targets = (state: State, seat: number) =>
  offers(state, seat).flatMap((move) => ('seat' in move ? move.seat : []));

export function play(state: State, seat: number, move: Move): State {
  if (!offers(state, seat).some((offer) => JSON.stringify(offer) === JSON.stringify(move)))
    throw new Error(`Seat ${seat} is not offered ${JSON.stringify(move)}.`);
  return wolves.play(state, seat, move, seededDice(1)).state;
}

/** By seat: whom it chooses, `-` to abstain, or a full stop to do nothing. */
export const answering = (state: State, bySeat: string) =>
  [...bySeat].reduce((sofar, letter, seat) => {
    if (letter === '.') return sofar;
    return play(sofar, seat, letter === '-' ? { type: 'abstain' } : { type: 'choose', seat: Number(letter) });
  }, state);

/** Plays each phase in turn, and lets the time run out on any that is left open. */
export const phases = (state: State, ...each: string[]) =>
  each.reduce((sofar, bySeat) => {
    const answered = answering(sofar, bySeat);
    return answered.phase === sofar.phase ? timeOut(answered) : answered;
  }, state);

/** The last state of a match in which every seat plays at random. */
export function playedAtRandom(seats: number, dice: Dice): State {
  let state = dealt(seats, dice);
  while (!wolves.outcome(state)) {
    for (const { seat, moves } of wolves.waiting(state))
      state = wolves.play(state, seat, moves[dice(moves.length)], dice).state;
  }
  return state;
}

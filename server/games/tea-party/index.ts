import type { GameEvent, Move } from '../../../shared/games/index.ts';
import { manifest } from '../../../shared/games/tea-party/manifest.ts';
import type { Reason } from '../../../shared/protocol/errors.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { Dice, Step } from '../../engine/definition.ts';
import type { DefinitionOf } from '../../engine/game.ts';
import { discardable, isComplete, land, SLOTS, without } from './hand.ts';
import { odds } from './odds.ts';
import { saveFormat } from './save.ts';
import { bestDiscard } from './solution.ts';
import { outcomeOf, seatsFrom, type State } from './state.ts';

const handToMove = ({ hands, turn }: State) => hands[turn] ?? [];
const passTurn = (state: State): State => ({
  ...state,
  turn: seatsFrom(state, state.turn + 1)[0] ?? state.turn,
  discarding: false,
});

function play(state: State, move: Move<'tea-party'>, dice: Dice): Step<State, GameEvent<'tea-party'>> {
  const seat = state.turn;
  if (move.type === 'discard') {
    const hand = without(handToMove(state), move.item);
    return {
      state: passTurn({ ...state, hands: state.hands.with(seat, hand) }),
      events: [{ type: 'discarded', seat, item: move.item, hand }],
    };
  }
  const slot = dice(SLOTS);
  const { result, hand } = land(handToMove(state), slot);
  const spun = { ...state, hands: state.hands.with(seat, hand), discarding: result === 'must-discard' };
  return {
    state: spun.discarding || isComplete(hand) ? spun : passTurn(spun),
    events: [{ type: 'spun', seat, slot, result, hand }],
  };
}

function legalMoves(state: State): Move<'tea-party'>[] {
  if (!state.discarding) return [{ type: 'spin' }];
  return discardable(handToMove(state)).map((item) => ({ type: 'discard', item }));
}

function whyNot(state: State, _seat: number, move: Move<'tea-party'>): Reason | undefined {
  if (move.type === 'spin') return because('discard-first');
  if (move.type !== 'discard') return undefined;
  if (!state.discarding) return because('spin-first');
  return handToMove(state).includes(move.item) ? because('plate-has-food') : because('piece-not-held');
}

const bestMove = (state: State): Move<'tea-party'> =>
  state.discarding ? { type: 'discard', item: bestDiscard(handToMove(state)) } : { type: 'spin' };

const definition: DefinitionOf<'tea-party', State> = {
  ...manifest,
  setup: ({ seats }) => ({ hands: Array.from({ length: seats }, () => []), turn: 0, discarding: false, out: [] }),
  waiting: (state) => (outcomeOf(state) ? [] : [{ seat: state.turn, moves: legalMoves(state) }]),
  play: (state, _seat, move, dice) => play(state, move, dice),
  whyNot,
  timeOut: (state, dice) => play(state, bestMove(state), dice),
  resign(state, seat) {
    const next = { ...state, out: [...state.out, seat].sort((a, b) => a - b) };
    if (seat === state.turn) return { state: passTurn(next), events: [] };
    return outcomeOf(next)
      ? { state: { ...next, discarding: false }, events: [] }
      : { state: next, events: [], sameDecision: true };
  },
  resigned: ({ out }) => out,
  outcome: outcomeOf,
  view: (state) => state,
  save: saveFormat,
  bots: { perfect: ({ view }) => bestMove(view) },
  isQuickBot: () => true,
  eventMs: { spun: 2400 },
  analysis: { answer: odds },
};

export default definition;

import type { Move } from '../../../shared/games/index.ts';
import { LOOKING_SECONDS, paces } from '../../../shared/games/pass-the-picture/paces.ts';
import { isDrawn } from '../../../shared/games/pass-the-picture/tasks.ts';
import type { Dice } from '../../engine/definition.ts';
import { dealHand, withHand } from './hands.ts';
import { openBook } from './reveal.ts';
import { at, mostPages, seatsIn, type Hand, type Id, type State, type Step } from './state.ts';

const CLOSING_SECONDS = 4;
/** The most that a round then waits for drawings that are on their way. */
const WAITING_SECONDS = 20;

/** Counting the present one, if no page is left empty from here on. */
export function roundsLeft(state: State): number {
  const { books, round } = state;
  return Math.min(books.length - round, ...books.map(({ pages }) => mostPages(state) - pages.length));
}

/** The seats that the round waits for. While some look at a picture, those with none to look at wait too. */
export function busySeats(state: State): number[] {
  return seatsIn(state).filter((seat) => {
    const hand = state.hands[seat];
    return hand && !hand.done && (state.phase !== 'looking' || hand.task === 'copy');
  });
}

export function startRound(before: State, dice: Dice): State {
  let state: State = { ...before, phase: 'looking', hands: [] };
  for (const seat of state.writers.keys()) state = { ...state, hands: [...state.hands, dealHand(state, seat, dice)] };
  return busySeats(state).length > 0 ? state : { ...state, phase: 'working' };
}

function passBooks(state: State, dice: Dice): Step {
  const books = state.books.map((book) => {
    const seat = (book.starter + state.round) % state.books.length;
    const { work } = at(state.hands, seat);
    return work ? { ...book, pages: [...book.pages, { seat, ...work }] } : book;
  });
  const passed = { ...state, books, round: state.round + 1 };
  if (roundsLeft(passed) > 0) {
    return { state: startRound(passed, dice), events: [{ type: 'passed', round: passed.round }], sameDecision: false };
  }
  const filled = books.filter(({ pages }) => pages.length > 0);
  const unstarred = filled.map((book) => ({ ...book, stars: state.writers.map(() => null) }));
  const { phrases, ...rest } = state;
  return openBook({ ...rest, books: unstarred, hands: [] }, 0);
}

/** Whoever has not said that they saw the picture may have been offline, so they can ask for it again. */
const afterLooking = (hand: Hand): Hand =>
  hand.task === 'copy' && !hand.done ? { ...hand, look: 'owed' } : { ...hand, done: false };

const afterClosing = (hand: Hand): Hand => (hand.wait ? { ...hand, wait: 'granted' } : { ...hand, done: true });

/** Moves on from the present phase of a round, whoever is still busy. */
export function endPhase(state: State, dice: Dice): Step {
  if (state.phase === 'looking') {
    const hands = state.hands.map(afterLooking);
    return { state: { ...state, phase: 'working', hands }, sameDecision: false };
  }
  if (busySeats(state).some((seat) => at(state.hands, seat).wait === 'asked')) {
    return { state: { ...state, hands: state.hands.map(afterClosing) }, sameDecision: false };
  }
  const isCutShort = state.phase === 'working' && busySeats(state).length > 0;
  return isCutShort ? { state: { ...state, phase: 'closing' }, sameDecision: false } : passBooks(state, dice);
}

/** Those who have been offline all round have nothing to hand in, so there is no `closing`. */
export const skipAbsent = (state: State, dice: Dice) => (state.phase === 'looking' ? endPhase : passBooks)(state, dice);

export function endIfAllDone({ state, events = [] }: Step, dice: Dice): Step {
  if (busySeats(state).length > 0) return { state, events, sameDecision: true };
  const next = endPhase(state, dice);
  return { ...next, events: [...events, ...(next.events ?? [])] };
}

export function handIn(state: State, seat: number, dice: Dice): Step {
  const events = [{ type: 'handed-in' as const, seat }];
  return endIfAllDone({ state: withHand(state, seat, { done: true, look: undefined }), events }, dice);
}

/** Takes effect at once, while the way back waits for the next round: a writer has seen what a drawing is of. */
export function useWords(before: State, seat: number, dice: Dice): Step {
  const state = { ...before, writers: before.writers.with(seat, true) };
  const { task, done } = at(state.hands, seat);
  const keepsTask = task === 'start' || task === 'reword' || (done && state.phase !== 'looking');
  const dealt = keepsTask ? state : withHand(state, seat, dealHand(state, seat, dice));
  return endIfAllDone({ state: dealt, events: [{ type: 'uses-words', seat, to: [seat] }] }, dice);
}

export function roundMoves(state: State, seat: number): Move<Id>[] {
  if (state.phase === 'looking') return [{ type: 'ready' }];
  const { task, offers } = at(state.hands, seat);
  if (isDrawn(task)) return [{ type: 'draw' }, { type: 'skip' }];
  return [{ type: 'write' }, ...offers.map(({ phrase }) => ({ type: 'take' as const, phrase })), { type: 'skip' }];
}

function extraClosingMoves({ task, done, work, wait }: Hand): Move<Id>[] {
  if (done) return [];
  const moves: Move<Id>[] = work ? [{ type: 'clear' }] : [];
  if (isDrawn(task) && !wait) moves.push({ type: 'wait' });
  return moves;
}

export function extraRoundMoves(state: State, seat: number): Move<Id>[] {
  const hand = at(state.hands, seat);
  if (state.phase === 'closing') return extraClosingMoves(hand);
  const { done, work, look } = hand;
  const moves: Move<Id>[] = [{ type: state.writers[seat] ? 'use-pictures' : 'use-words' }];
  if (state.phase === 'working' && (done || work)) moves.push({ type: done ? 'take-back' : 'clear' });
  if (look === 'owed') moves.push({ type: 'look' });
  if (look) moves.push({ type: 'ready' });
  return moves;
}

export function roundSeconds(state: State): number | 'none' {
  if (state.phase === 'looking') return LOOKING_SECONDS;
  if (state.phase === 'closing')
    return state.hands.some(({ wait }) => wait === 'granted') ? WAITING_SECONDS : CLOSING_SECONDS;
  const someoneDraws = seatsIn(state).some((seat) => isDrawn(at(state.hands, seat).task));
  return paces[state.pace]?.[someoneDraws ? 'drawing' : 'writing'] ?? 'none';
}

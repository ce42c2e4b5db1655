import type { Task } from '../../../shared/games/pass-the-picture/schemas.ts';
import type { Dice } from '../../engine/definition.ts';
import { drawOffers } from './offers.ts';
import { at, type Hand, type Page, type State } from './state.ts';

function bookInHand({ books, round }: State, seat: number) {
  return at(books, (seat - round + books.length) % books.length);
}

/** The page that a seat works from. */
export function pageFor(state: State, seat: number, task: Task): Page | undefined {
  const { pages } = bookInHand(state, seat);
  if (task === 'start' || task === 'sketch') return undefined;
  return pages.findLast((page) => (task === 'draw' || task === 'reword' ? page.text : page.drawing));
}

function taskOf(state: State, seat: number): Task {
  const { pages } = bookInHand(state, seat);
  if (state.writers[seat]) return pages.some(({ text }) => text) ? 'reword' : 'start';
  if (pages.length === 0) return state.picturesOnly ? 'sketch' : 'start';
  if (state.picturesOnly) return pages.some(({ drawing }) => drawing) ? 'copy' : 'draw';
  return pages.at(-1)?.drawing ? 'describe' : 'draw';
}

/** A seat's part in the round that `state` is in. */
export function dealHand(state: State, seat: number, dice: Dice): Hand {
  const task = taskOf(state, seat);
  const offers = task === 'start' || task === 'sketch' ? drawOffers(state, dice) : [];
  return { task, offers, work: null, done: false };
}

export function withHand(state: State, seat: number, change: Partial<Hand>): State {
  return { ...state, hands: state.hands.with(seat, { ...at(state.hands, seat), ...change }) };
}

export const revisionOf = ({ work, revision = work ? 1 : 0 }: Hand) => revision;

/** A device may know a later revision than the room does, after a backup has been restored. */
export function withWork(state: State, seat: number, work: Hand['work'], known = 0): State {
  const revision = Math.max(revisionOf(at(state.hands, seat)), known) + 1;
  return withHand(state, seat, { work, revision, look: undefined, wait: undefined });
}

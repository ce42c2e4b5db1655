import type { Move } from '../../../shared/games/index.ts';
import { isCrowd } from '../../../shared/games/pass-the-picture/tasks.ts';
import { at, seatsIn, type Book, type Id, type State, type Step } from './state.ts';

/** In a small party people turn the pages, and these only keep an idle one from holding up the rest. */
const IDLE_SECONDS = { page: 30, wholeBook: 60 };
const REVEAL_SECONDS = 600;
const MOST_BOOK_SECONDS = 45;
const SHARES = { phrase: 2, drawing: 3, wholeBook: 4 };

export const bookOnShow = ({ books, open }: State) => at(books, open.book);
export const pagesOnShow = (state: State) => bookOnShow(state).pages.slice(0, state.open.page + 1);

export function withBook(state: State, change: Partial<Book>): State {
  return { ...state, books: state.books.with(state.open.book, { ...bookOnShow(state), ...change }) };
}

export function openBook(state: State, book: number): Step {
  const starter = state.books[book]?.starter;
  if (starter === undefined) return { state: { ...state, phase: 'over' }, sameDecision: false };
  return {
    state: { ...state, phase: 'reveal', open: { book, page: 0 }, turner: undefined },
    events: [{ type: 'shown', starter, page: 0 }],
    sameDecision: false,
  };
}

function firstSeatFrom(state: State, from: number): number {
  const seats = seatsIn(state);
  return seats.find((seat) => seat >= from) ?? at(seats, 0);
}

/** The book's starter, or if they have left or dropped out, the next who has not. */
export const pageTurner = (state: State) => firstSeatFrom(state, state.turner ?? bookOnShow(state).starter);

export function passTurning(state: State): Step {
  const turner = firstSeatFrom(state, pageTurner(state) + 1);
  return { state: { ...state, turner }, events: [{ type: 'turns-pages', seat: turner }], sameDecision: true };
}

/** It names the page, so that two people who tap together turn one. */
export const turnMove = ({ open }: State): Move<Id> => ({ type: 'turn-page', page: open.page });

/** What is still hidden goes for good, from save files and backups too. So does who the watchers were. */
function shutBook(state: State): State {
  const { watchers, ...rest } = state;
  const pages = bookOnShow(state).pages.map((each) => (each.hidden ? { seat: each.seat, hidden: each.hidden } : each));
  return withBook(rest, { pages, ...(watchers && { watcherStars: Object.values(watchers) }) });
}

export function turnPage(state: State): Step {
  const { book, page } = state.open;
  const { starter, pages } = bookOnShow(state);
  if (page === pages.length) return openBook(shutBook(state), book + 1);
  return {
    state: { ...state, open: { book, page: page + 1 } },
    events: [{ type: 'shown', starter, page: page + 1 }],
    // The decision lasts for the book, so a star on its way is not made stale.
    sameDecision: true,
    restartTimer: true,
  };
}

/** The books that have not been opened get no stars, and can be read in the gallery. */
export const endReveal = (state: State) => openBook(shutBook(state), state.books.length);

/** In a crowd, each book has an equal share of the reveal, and each of its pages a share by what is on it. */
function crowdSeconds(state: State): number {
  const { pages } = bookOnShow(state);
  const shares = [...pages.map(({ drawing }) => (drawing ? SHARES.drawing : SHARES.phrase)), SHARES.wholeBook];
  const forBook = Math.min(REVEAL_SECONDS / state.books.length, MOST_BOOK_SECONDS);
  return (forBook * at(shares, state.open.page)) / shares.reduce((sum, share) => sum + share);
}

export function revealSeconds(state: State): number | 'none' {
  if (state.pace === 'untimed') return 'none';
  const idleSeconds = state.open.page < bookOnShow(state).pages.length ? IDLE_SECONDS.page : IDLE_SECONDS.wholeBook;
  return (isCrowd(state.writers.length) ? crowdSeconds(state) : idleSeconds) * (state.pace === 'relaxed' ? 2 : 1);
}

/** A starter who is back can turn their own pages again. */
export function extraTurnMoves(state: State, seat: number): Move<Id>[] {
  const isDisplaced = seat === bookOnShow(state).starter && seat !== pageTurner(state);
  return isDisplaced ? [turnMove(state)] : [];
}

export function hideMoves(state: State): Move<Id>[] {
  return pagesOnShow(state).map(({ hidden }, page) => ({ type: hidden ? 'unhide' : 'hide', page }));
}

/** The stars of a page that is hidden go back to their givers. */
export function setHidden(state: State, place: number, isHidden: boolean): Step {
  const { starter, pages, stars } = bookOnShow(state);
  const { hidden, ...page } = at(pages, place);
  const others = Object.entries(state.watchers ?? {}).filter(([, starred]) => starred !== place);
  return {
    state: withBook(state.watchers ? { ...state, watchers: Object.fromEntries(others) } : state, {
      pages: pages.with(place, isHidden ? { ...page, hidden: true } : page),
      stars: stars.map((starred) => (starred === place ? null : starred)),
    }),
    events: isHidden ? [{ type: 'hidden', starter, page: place }] : [],
    sameDecision: true,
  };
}

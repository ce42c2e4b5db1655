import type { Move } from '../../../shared/games/index.ts';
import { at, seatsIn, type Book, type Id, type State, type Step } from './state.ts';

export const bookOnShow = ({ books, open }: State) => at(books, open.book);
const pagesOnShow = (state: State) => bookOnShow(state).pages.slice(0, state.open.page + 1);

function withBook(state: State, change: Partial<Book>): State {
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

export function turnPage(state: State): Step {
  const { book, page } = state.open;
  const { starter, pages } = bookOnShow(state);
  if (page < pages.length) {
    // The decision lasts as long as the book, so that a star on its way is not made stale.
    const turned = { ...state, open: { book, page: page + 1 } };
    return { state: turned, events: [{ type: 'shown', starter, page: page + 1 }], sameDecision: true };
  }
  // What is still hidden goes for good, from save files and backups too.
  const kept = pages.map((each) => (each.hidden ? { seat: each.seat, hidden: each.hidden } : each));
  return openBook(withBook(state, { pages: kept }), book + 1);
}

function starMoves(state: State, seat: number): Move<Id>[] {
  return pagesOnShow(state).flatMap((page, place) =>
    page.seat === seat || page.hidden ? [] : { type: 'star', page: place },
  );
}

export const yetToStar = (state: State) =>
  seatsIn(state).filter((seat) => bookOnShow(state).stars[seat] === null && starMoves(state, seat).length > 0);

/** A starter who is back can turn their own pages again. */
export function extraRevealMoves(state: State, seat: number): Move<Id>[] {
  const isDisplaced = seat === bookOnShow(state).starter && seat !== pageTurner(state);
  return [...starMoves(state, seat), ...(isDisplaced ? [turnMove(state)] : [])];
}

/** A seat has one star for each book: this moves it, or takes it off the page that has it. */
export function star(state: State, seat: number, page: number): Step {
  const { stars } = bookOnShow(state);
  const isGiven = stars[seat] !== page;
  return {
    state: withBook(state, { stars: stars.with(seat, isGiven ? page : null) }),
    events: isGiven ? [{ type: 'starred', seat }] : [],
    sameDecision: true,
  };
}

export function hideMoves(state: State): Move<Id>[] {
  return pagesOnShow(state).map(({ hidden }, page) => ({ type: hidden ? 'unhide' : 'hide', page }));
}

/** The stars of a page that is hidden go back to their givers. */
export function setHidden(state: State, place: number, isHidden: boolean): Step {
  const { starter, pages, stars } = bookOnShow(state);
  const { hidden, ...page } = at(pages, place);
  return {
    state: withBook(state, {
      pages: pages.with(place, isHidden ? { ...page, hidden: true } : page),
      stars: stars.map((starred) => (starred === place ? null : starred)),
    }),
    events: isHidden ? [{ type: 'hidden', starter, page: place }] : [],
    sameDecision: true,
  };
}

export function starsBySeat({ books, writers }: State): number[] {
  const authors = books.flatMap(({ pages, stars }) =>
    stars.flatMap((page) => (page === null ? [] : at(pages, page).seat)),
  );
  return writers.map((_, seat) => authors.filter((author) => author === seat).length);
}

import type { Move } from '../../../shared/games/index.ts';
import { bookOnShow, pagesOnShow, withBook } from './reveal.ts';
import { at, seatsIn, type Book, type Id, type State, type Step } from './state.ts';

/** `seat` is null for a watcher. */
export function starMoves(state: State, seat: number | null): Move<Id>[] {
  return pagesOnShow(state).flatMap((page, place) =>
    page.seat === seat || page.hidden ? [] : { type: 'star', page: place },
  );
}

export const yetToStar = (state: State) =>
  seatsIn(state).filter((seat) => bookOnShow(state).stars[seat] === null && starMoves(state, seat).length > 0);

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

export function starAsWatcher(state: State, watcher: string, page: number): Step {
  const { [watcher]: before, ...others } = state.watchers ?? {};
  return {
    state: { ...state, watchers: before === page ? others : { ...others, [watcher]: page } },
    sameDecision: true,
  };
}

/** The page of each star that a book has been given. */
export function starsIn(state: State, book: Book): number[] {
  const isOpen = book === state.books[state.open.book];
  const fromWatchers = book.watcherStars ?? (isOpen ? Object.values(state.watchers ?? {}) : []);
  return [...book.stars.filter((page) => page !== null), ...fromWatchers];
}

export function starsBySeat(state: State): number[] {
  const authors = state.books.flatMap((book) => starsIn(state, book).map((page) => at(book.pages, page).seat));
  return state.writers.map((_, seat) => authors.filter((author) => author === seat).length);
}

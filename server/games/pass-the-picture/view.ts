import type { View } from '../../../shared/games/index.ts';
import type * as Shown from '../../../shared/games/pass-the-picture/schemas.ts';
import { pageFor, revisionOf } from './hands.ts';
import { bookOnShow } from './reveal.ts';
import { roundsLeft } from './rounds.ts';
import { starsBySeat, starsIn, yetToStar } from './stars.ts';
import { at, seatsIn, type Book, type Id, type Page, type State } from './state.ts';

const contentOf = ({ seat, hidden, ...content }: Page): Shown.Content => content;

function showHand(state: State, seat: number): Shown.Hand {
  const hand = at(state.hands, seat);
  const { task, offers, work, look } = hand;
  const isPutAway = task === 'copy' && state.phase !== 'looking' && look !== 'open';
  const given = isPutAway ? undefined : pageFor(state, seat, task);
  const writer = at(state.writers, seat);
  return {
    task,
    offers,
    writer,
    revision: revisionOf(hand),
    ...(look && { look }),
    ...(given && { given: contentOf(given) }),
    ...(work && { draft: work }),
  };
}

function showBook(state: State, book: Book, viewer: number | null, shown = book.pages.length): Shown.Book {
  const { starter, pages, stars } = book;
  const given = starsIn(state, book);
  const starred = viewer === null ? null : at(stars, viewer);
  return {
    starter,
    length: pages.length,
    pages: pages.slice(0, shown).map((page, place) => ({
      seat: page.seat,
      stars: given.filter((each) => each === place).length,
      ...(page.hidden ? { hidden: true } : contentOf(page)),
    })),
    ...(starred !== null && { starred }),
  };
}

export function view(state: State, seat: number | null): View<Id> {
  const { phase, round, open, books } = state;
  const played = { phase, round, rounds: round + 1, finished: [] };
  if (phase === 'over')
    return { ...played, books: books.map((book) => showBook(state, book, seat)), stars: starsBySeat(state) };
  if (phase === 'reveal') {
    const book = bookOnShow(state);
    const reveal = { book: open.book, books: books.length, whole: open.page === book.pages.length };
    return { ...played, books: [showBook(state, book, seat, open.page + 1)], reveal, yetToStar: yetToStar(state) };
  }
  return {
    phase,
    round,
    rounds: round + roundsLeft(state),
    finished: seatsIn(state).filter((each) => at(state.hands, each).done),
    books: [],
    ...(seat !== null && !state.out.includes(seat) && { hand: showHand(state, seat) }),
  };
}

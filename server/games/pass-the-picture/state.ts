import { z } from 'zod';
import type { GameEvent } from '../../../shared/games/index.ts';
import { content, look, offer, schemas, task } from '../../../shared/games/pass-the-picture/schemas.ts';
import { isCrowd } from '../../../shared/games/pass-the-picture/tasks.ts';
import { phraseSchema } from '../../../shared/text/names.ts';
import type { Step as AnyStep } from '../../engine/definition.ts';

export type Id = 'pass-the-picture';
export type Step = AnyStep<State, GameEvent<Id>>;

export const mostPages = ({ writers }: State) => (isCrowd(writers.length) ? 5 : 8);

const place = z.int().nonnegative();
const work = content.extend({ text: phraseSchema.optional() });
const page = work.extend({ seat: place, hidden: z.literal(true).optional() });

const book = z.object({
  starter: place,
  pages: z.array(page),
  /** By seat, the page that it has starred. Empty until the reveal. */
  stars: z.array(place.nullable()),
  /** The page of each watcher's star, once the book is shut. */
  watcherStars: z.array(place).optional(),
});

/** One seat's part in a round. */
const hand = z.object({
  task,
  offers: z.array(offer.extend({ text: phraseSchema })),
  work: work.nullable(),
  /** Of the work. Release 2.0 stored none. */
  revision: place.optional(),
  look: look.optional(),
  /** While `closing`: its device has strokes that are still on their way. */
  wait: z.enum(['asked', 'granted']).optional(),
  /** Has handed in, or while `looking` has seen enough. */
  done: z.boolean(),
});

const stateSchema = z.object({
  picturesOnly: z.boolean(),
  pace: schemas.options.shape.pace.unwrap(),
  phase: schemas.view.shape.phase,
  round: place,
  /** By starter, until the reveal drops the empty ones. */
  books: z.array(book),
  /** By seat; empty from the reveal on. */
  hands: z.array(hand),
  /** By seat, whether it takes part by writing. */
  writers: z.array(z.boolean()),
  out: z.array(place),
  /** The open book and its latest page. One past the last page is the whole book at once. */
  open: z.object({ book: place, page: place }),
  /** The seat that turns the open book's pages, if its starter has dropped out. */
  turner: place.optional(),
  /** By watcher, the page of the open book that they have starred. */
  watchers: z.record(z.string(), place).optional(),
  /** From the room's own list, until the reveal. */
  phrases: z.object({ list: z.array(phraseSchema), only: z.boolean() }).optional(),
});

export type Page = z.output<typeof page>;
export type Book = z.output<typeof book>;
export type Hand = z.output<typeof hand>;
export type State = z.output<typeof stateSchema>;

export const isRound = ({ phase }: State) => phase !== 'reveal' && phase !== 'over';

/** From a save file, which anybody can write. Throws unless play can go on from it. */
export function parseState(value: unknown, seats: number): State {
  const state = stateSchema.parse(value);
  const { books, hands, writers, out, open, round, phase, watchers = {} } = state;
  const named = [...out, ...books.flatMap(({ starter, pages }) => [starter, ...pages.map(({ seat }) => seat)])];
  const isStarred = ({ pages, stars, watcherStars = [] }: Book) =>
    stars.length === seats && [...stars, ...watcherStars].every((star) => (star ?? 0) < pages.length);
  const holds = [
    writers.length === seats && books.length <= seats && round < seats && named.every((seat) => seat < seats),
    books.every(({ pages }) => pages.length <= mostPages(state)),
    isRound(state) ? hands.length === seats && books.length === seats : books.every(isStarred),
    !isRound(state) || seatsIn(state).some((seat) => !hands[seat]?.done),
    phase !== 'reveal' || (seatsIn(state).length > 0 && open.page <= at(books, open.book).pages.length),
    Object.values(watchers).every((star) => phase === 'reveal' && star < at(books, open.book).pages.length),
  ];
  if (holds.includes(false)) throw new RangeError('The state contradicts itself.');
  return state;
}

export const seatsIn = ({ writers, out }: State) => [...writers.keys()].filter((seat) => !out.includes(seat));

export function at<Item>(items: Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is nothing at ${index} among ${items.length}.`);
  return item;
}

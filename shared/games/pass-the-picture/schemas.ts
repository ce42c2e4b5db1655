import { z } from 'zod';
import { limits } from '../../limits.ts';
import { issue } from '../../text/refuse.ts';
import { seatNumber } from '../seat-number.ts';
import { drawingPattern } from './strokes.ts';

const place = z.int().nonnegative();

/** A phrase has `text`, and a drawing has the id of its attachment. */
export const content = z.object({
  text: z.string().optional(),
  /** The id of a phrase that was offered. Its `text` is English, unless it is from the room's own list. */
  phrase: z.string().optional(),
  drawing: z.string().optional(),
});

export const offer = z.object({ phrase: z.string(), text: z.string() });

/** In an empty book, `start` is a phrase and `sketch` a drawing. `copy` is from memory; `reword` is for writers. */
export const task = z.enum(['start', 'sketch', 'draw', 'describe', 'copy', 'reword']);

/** For a seat that let the time to look run out: it may `look` once more, or is doing so. */
export const look = z.enum(['owed', 'open']);

const hand = z.object({
  task,
  /** The page to work from. One to `copy` is there only while `looking`, or while `look` is `open`. */
  given: content.optional(),
  offers: z.array(offer),
  /** What will be handed in if nothing more is sent. */
  draft: content.optional(),
  /** Rises with each change to the draft. */
  revision: place,
  look: look.optional(),
  /** The player takes part by writing. */
  writer: z.boolean(),
});

const page = content.extend({ seat: seatNumber, stars: place, hidden: z.literal(true).optional() });

const book = z.object({
  starter: seatNumber,
  /** Of the whole book, while `pages` has those revealed. */
  length: place,
  pages: z.array(page),
  /** The page that has this seat's star. */
  starred: place.optional(),
});

/** Kept, to be handed in if the round ends first. */
const draft = z.boolean().optional();

/** Of the draft that this builds on. The move is refused if there is a later one. */
const revision = place.max(2 ** 31).optional();

const tooMuchInk = { error: issue('drawing-too-long', { most: limits.drawingLength }) };

/** The moves that are checked and not listed, as they are sent. */
export const checkedMoves = {
  write: z.object({ type: z.literal('write'), text: z.string(), draft, revision }),
  draw: z.object({
    type: z.literal('draw'),
    drawing: z.string().max(limits.drawingLength, tooMuchInk).regex(drawingPattern),
    draft,
    revision,
  }),
  clear: z.object({ type: z.literal('clear'), revision }),
};

export const schemas = {
  move: z.discriminatedUnion('type', [
    checkedMoves.write.partial({ text: true }),
    checkedMoves.draw.extend({ drawing: z.string().max(limits.drawingLength, tooMuchInk).optional() }),
    z.object({ type: z.literal('take'), phrase: z.string().max(limits.phraseLength) }),
    z.object({
      type: z.enum([
        'ready',
        'skip',
        'clear',
        'take-back',
        'use-words',
        'use-pictures',
        'end-round',
        'end-reveal',
        'look',
        'wait',
      ]),
      revision,
    }),
    z.object({ type: z.enum(['turn-page', 'star', 'hide', 'unhide']), page: place }),
  ]),
  event: z.discriminatedUnion('type', [
    z.object({ type: z.enum(['handed-in', 'looked', 'took-back', 'uses-words', 'starred']), seat: seatNumber }),
    z.object({ type: z.literal('turns-pages'), seat: seatNumber }),
    z.object({ type: z.literal('passed'), round: place }),
    /** One past the last page is the whole book at once. */
    z.object({ type: z.enum(['shown', 'hidden']), starter: seatNumber, page: place }),
  ]),
  view: z.object({
    /** `closing` is a few seconds after time is up, in which clients hand in what their players have. */
    phase: z.enum(['looking', 'working', 'closing', 'reveal', 'over']),
    /** From 0. */
    round: place,
    rounds: place,
    finished: z.array(seatNumber),
    hand: hand.optional(),
    /** None before the reveal, then the open one, and all at the end. */
    books: z.array(book),
    /** Which of how many books is open, from 0, and whether all its pages have been turned. */
    reveal: z.object({ book: place, books: place, whole: z.boolean() }).optional(),
    /** In the reveal, the seats that have a star to give in the open book. */
    yetToStar: z.array(seatNumber).optional(),
    /** By seat, once the match is over. */
    stars: z.array(place).optional(),
  }),
  bot: z.never(),
  options: z.strictObject({
    picturesOnly: z.boolean().optional(),
    pace: z.enum(['quick', 'steady', 'relaxed', 'untimed']).optional(),
  }),
  question: z.never(),
  analysis: z.never(),
};

declare module '../index.ts' {
  interface SchemasById {
    'pass-the-picture': typeof schemas;
  }
}

export type Book = z.output<typeof book>;
export type Content = z.output<typeof content>;
export type Hand = z.output<typeof hand>;
export type Offer = z.output<typeof offer>;
export type Page = z.output<typeof page>;
export type Task = z.output<typeof task>;
export type Pace = NonNullable<z.output<typeof schemas.options>['pace']>;

import { describe, expect, it } from 'vitest';
import phrases from '../../../../shared/games/pass-the-picture/phrases.messages.ts';
import {
  drawingPattern,
  makeDrawing,
  parseDrawing,
  type Stroke,
} from '../../../../shared/games/pass-the-picture/strokes.ts';
import { limits } from '../../../../shared/limits.ts';
import { phraseSchema } from '../../../../shared/text/names.ts';
import { loadSave, writeSave } from '../../../support/games.ts';
import { asHost, dice, finishRound, game, handIn, handOf, play, start, timeOut, toReveal, turnPages } from './table.ts';

const marksIn = (value: unknown) => JSON.stringify(value).match(/\d+@\d+/g) ?? [];

describe('the rounds', () => {
  it.each([3, 4, 8, 9, 12])('give %i players a page in every book or eight pages, a phrase then a drawing', (seats) => {
    const { books } = toReveal(start(seats));
    expect(books).toHaveLength(seats);
    for (const { starter, pages } of books) {
      const expected = Array.from({ length: Math.min(seats, 8) }, (_, round) => {
        const seat = (starter + round) % seats;
        return { seat, [round % 2 ? 'drawing' : 'text']: `${seat}@${round}` };
      });
      expect(pages).toEqual(expected);
    }
  });

  it('offer each player three phrases that nobody else has, and keep the id of the one taken', () => {
    const state = start(12);
    const offers = state.hands.flatMap((hand) => hand.offers);
    expect(new Set(offers.map(({ phrase }) => phrase)).size).toBe(36);
    const next = finishRound(play(state, 0, { type: 'take', phrase: offers[1].phrase }));
    expect(handOf(next, 1).given).toEqual(offers[1]);
  });

  it('show a player only the page in hand, and a watcher only who has finished', () => {
    const state = handIn(finishRound(finishRound(start(4))), 2);
    expect(marksIn(game.view(state, 1))).toEqual(['0@1']);
    expect(game.view(state, null)).toEqual({ phase: 'working', round: 2, rounds: 4, finished: [2], books: [] });
  });

  it('hand in a draft when time is up, and skip a page that is empty', () => {
    const drafted = play(finishRound(start(4)), 1, { type: 'draw', drawing: 'half', draft: true });
    const closing = timeOut(drafted);
    expect(game.timeLimit?.(closing)).toBe(4);
    const next = timeOut(closing);
    expect(handOf(next, 2)).toMatchObject({ task: 'describe', given: { drawing: 'half' } });
    expect(handOf(next, 3)).toMatchObject({ task: 'draw', given: { text: '1@0' } });
  });

  it('let a page be taken back until the last is in', () => {
    const state = play(handIn(start(3), 0), 0, { type: 'take-back' });
    expect(game.waiting(state)).toHaveLength(3);
    expect(handOf(state, 0).draft).toEqual({ text: '0@0' });
  });

  it('do not wait for someone who has left', () => {
    const state = game.resign(handIn(handIn(start(3), 0), 1), 2, dice).state;
    expect(state.round).toBe(1);
    expect(handOf(state, 0).task).toBe('start');
    expect(game.outcome(turnPages(toReveal(state)))).toEqual({ winners: [0, 1] });
  });

  it('hand a writer the latest phrase, never a drawing', () => {
    const state = finishRound(finishRound(play(start(4), 2, { type: 'use-words' })));
    expect(handOf(state, 2)).toMatchObject({ task: 'reword', given: { text: '0@0' } });
    expect(handOf(state, 3)).toMatchObject({ task: 'draw', given: { text: '2@1' } });
  });

  it('show a drawing for ten seconds with Pictures only, and then take it away', () => {
    const looking = finishRound(start(3, { picturesOnly: true }));
    expect([game.timeLimit?.(looking), handOf(looking, 1).given]).toEqual([10, { drawing: '0@0' }]);
    expect(marksIn(game.view(timeOut(looking), 1))).toEqual([]);
    expect(toReveal(looking).books.flatMap(({ pages }) => pages.filter(({ drawing }) => drawing))).toHaveLength(9);
  });

  it('show the drawing once more to whoever let the look run out, until they are ready or draw', () => {
    const working = timeOut(play(finishRound(start(3, { picturesOnly: true })), 0, { type: 'ready' }));
    const mayLook = (state: typeof working, seat: number) =>
      game.extraMoves?.(state, seat).some(({ type }) => type === 'look');
    expect([mayLook(working, 0), mayLook(working, 1)]).toEqual([false, true]);
    const open = play(working, 1, { type: 'look' });
    expect(handOf(open, 1).given).toEqual({ drawing: '0@0' });
    for (const move of [{ type: 'ready' }, { type: 'draw', drawing: 'half', draft: true }] as const) {
      const after = play(open, 1, move);
      expect([handOf(after, 1).given, mayLook(after, 1), game.waiting(after).length]).toEqual([undefined, false, 3]);
    }
  });

  it('end with no books if nobody wrote anything', () => {
    let state = start(3);
    while (!game.outcome(state)) state = timeOut(state);
    expect(game.view(state, null).books).toEqual([]);
  });
});

describe('the reveal', () => {
  const reveal = toReveal(start(3));

  it('shows no page before it is turned, which the book’s starter does', () => {
    expect(marksIn(game.view(turnPages(reveal, 1), 2))).toEqual(['0@0', '1@1']);
    expect(game.waiting(turnPages(reveal, 4))).toEqual([{ seat: 1, moves: [{ type: 'turn-page', page: 0 }] }]);
  });

  it('gives each player one star a book, for a page by another, and the most stars win', () => {
    let state = turnPages(reveal, 3);
    expect(game.extraMoves?.(state, 1)).toEqual([0, 2].map((page) => ({ type: 'star', page })));
    for (const page of [0, 2]) state = play(state, 1, { type: 'star', page });
    expect(game.view(turnPages(state), null).stars).toEqual([0, 0, 1]);
    expect(game.outcome(turnPages(state))).toEqual({ winners: [2] });
    expect(game.outcome(turnPages(play(state, 2, { type: 'star', page: 0 })))).toEqual({ winners: [0, 2] });
  });

  it('names those who have a star to give, and not someone with no page to give it to', () => {
    expect(game.view(reveal, null).yetToStar).toEqual([1, 2]);
    expect(game.view(play(turnPages(reveal, 3), 1, { type: 'star', page: 0 }), null).yetToStar).toEqual([0, 2]);
  });

  it('lets the host hide a page, which loses its stars and is gone once the book is shut', () => {
    const starred = play(turnPages(reveal, 1), 0, { type: 'star', page: 1 });
    const hidden = asHost(starred, { type: 'hide', page: 1 });
    expect(game.view(hidden, 1).books[0].pages[1]).toEqual({ seat: 1, stars: 0, hidden: true });
    expect(marksIn(game.view(asHost(hidden, { type: 'unhide', page: 1 }), 1))).toContain('1@1');
    expect(marksIn(turnPages(hidden))).not.toContain('1@1');
  });
});

describe('a save file', () => {
  const saveOf = (state: ReturnType<typeof start>) =>
    writeSave({ game: 'pass-the-picture', state, players: state.writers.map((_, seat) => ({ name: `P${seat}` })) });

  it('holds twelve books of the longest phrases in Chinese', () => {
    const over = turnPages(toReveal(start(12)));
    const text = '猫'.repeat(limits.phraseLength);
    const books = over.books.map((book) => ({ ...book, pages: book.pages.map(({ seat }) => ({ seat, text })) }));
    expect(loadSave(saveOf({ ...over, books })).state).toEqual({ ...over, books });
  });

  it('is refused if it names a seat, a page or a phrase that cannot be', () => {
    const over = turnPages(toReveal(start(3)));
    const faults = [{ starter: 7 }, { stars: [5, null, null] }, { pages: [{ seat: 0, text: 'A\u001b[2J' }] }];
    for (const fault of faults) {
      expect(() => loadSave(saveOf({ ...over, books: [{ ...over.books[0], ...fault }] }))).toThrow('damaged');
    }
  });
});

it('offers over 300 phrases, each fit to be a page', () => {
  expect(new Set(Object.values(phrases)).size).toBeGreaterThan(300);
  for (const text of Object.values(phrases)) expect(phraseSchema.parse(text)).toBe(text);
});

it('writes any strokes as text that fits the schema and reads back the same', () => {
  const strokes = Array.from({ length: 200 }, (): Stroke => ({
    ink: dice(10),
    width: dice(3),
    points: Array.from({ length: 1 + dice(50) }, () => [dice(4096), dice(4096)]),
  }));
  expect(makeDrawing(strokes)).toMatch(drawingPattern);
  expect(parseDrawing(makeDrawing(strokes))).toEqual(strokes);
});

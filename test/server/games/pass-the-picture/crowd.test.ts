import { expect, it } from 'vitest';
import { isRound, parseState, type State } from '../../../../server/games/pass-the-picture/state.ts';
import { limits } from '../../../../shared/limits.ts';
import { asHost, dice, game, handOf, play, start, timeOut, toReveal, turnPages, finishRound } from './table.ts';

const audience = game.audience!;
const starAs = (state: State, watcher: string, page: number) =>
  audience.play(state, watcher, { type: 'star', page }, dice).state;
const starsOnShow = (state: State) => game.view(state, null).books[0].pages.map(({ stars }) => stars);

/** The time limit of each page, if nobody turns any. */
function secondsOfPages(from: State): number[] {
  const seconds = [];
  for (let state = from; state.phase === 'reveal'; state = timeOut(state))
    seconds.push(Number(game.timeLimit?.(state)));
  return seconds;
}
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

it.each([
  [3, 3, 210],
  [8, 8, 600],
  [12, 8, 600],
  [13, 5, 360],
  [30, 5, 360],
])('gives %i players books of %i pages in at most %i seconds', (seats, pages, seconds) => {
  const rounds = [];
  let state = start(seats);
  for (; isRound(state); state = finishRound(state)) rounds.push(Number(game.timeLimit?.(state)));
  expect(state.books.map((book) => book.pages.length)).toEqual(Array(seats).fill(pages));
  expect(sum(rounds)).toBe(seconds);
});

it.each([13, 24, 30])('shows all the books of %i in ten minutes, with nobody turning a page', (seats) => {
  const seconds = secondsOfPages(toReveal(start(seats)));
  expect(seconds).toHaveLength(seats * 6);
  expect(Math.round(sum(seconds))).toBeLessThanOrEqual(600);
  expect(Math.min(...seconds)).toBeGreaterThanOrEqual(2.5);
});

it('leaves the pages to people in a small party, and where there is no time limit', () => {
  expect(secondsOfPages(toReveal(start(3))).slice(0, 5)).toEqual([30, 30, 30, 60, 30]);
  expect(game.timeLimit?.(toReveal(start(13, { pace: 'untimed' })))).toBe('none');
  expect(game.host?.moves(toReveal(start(12)))).not.toContainEqual({ type: 'end-reveal' });
});

it.each([3, 8, 12, 30])('shows a watcher of %i idle players something new within two minutes', (seats) => {
  for (const picturesOnly of [false, true]) {
    let state = start(seats, { picturesOnly });
    let seconds = 0;
    const seen = () => JSON.stringify(game.view(state, null));
    for (const from of [state, toReveal(state)]) {
      for (state = from; state.phase !== 'over';) {
        const before = seen();
        seconds += Number(game.timeLimit?.(state) ?? Infinity);
        expect(seconds).toBeLessThan(120);
        state = timeOut(state);
        if (seen() !== before) seconds = 0;
      }
    }
  }
});

it('lets the host leave the last books to the gallery, with the stars so far and without a hidden page', () => {
  const open = asHost(starAs(play(turnPages(toReveal(start(13)), 1), 5, { type: 'star', page: 0 }), 'w', 0), {
    type: 'hide',
    page: 1,
  });
  expect(game.host?.moves(open)).toContainEqual({ type: 'end-reveal' });
  const over = asHost(open, { type: 'end-reveal' });
  expect(game.outcome(over)).toEqual({ winners: [0] });
  expect(game.view(over, null)).toMatchObject({ books: { length: 13 }, stars: { 0: 2 } });
  expect(JSON.stringify(over)).not.toContain('"1@1"');
});

it('has room for the largest drawing on every page of the largest match', () => {
  const pages = toReveal(start(game.seats.max, { picturesOnly: true })).books.flatMap((book) => book.pages);
  expect(pages.length * (limits.drawingLength + 2)).toBeLessThan(limits.attachmentBytesPerMatch);
});

it('gives a watcher one star for each book, to move or take back', () => {
  expect(audience.moves(start(3))).toEqual([]);
  const open = turnPages(toReveal(start(3)), 1);
  expect(audience.moves(open)).toHaveLength(2);
  const starred = starAs(starAs(starAs(open, 'a', 0), 'b', 1), 'a', 1);
  expect(starsOnShow(starred)).toEqual([0, 2]);
  expect(parseState(starred, 3)).toEqual(starred);
  expect(starsOnShow(starAs(starred, 'b', 1))).toEqual([0, 1]);
  expect(audience.chosen?.(asHost(starred, { type: 'hide', page: 1 }))).toEqual({});

  const next = turnPages(starred, 3);
  expect([starsOnShow(next), audience.chosen?.(next)]).toEqual([[0], {}]);
  expect(game.view(turnPages(next), null).stars).toEqual([0, 2, 0]);
});

function dealtFrom(count: number, only: boolean) {
  const list = Array.from({ length: count }, (_, place) => `Ours ${place}.`);
  const state = game.setup({ seats: 30, options: {}, hostName: 'Ann', phrases: { list, only }, dice });
  const hands = state.hands.map((_, seat) => handOf(state, seat).offers.map(({ text }) => text));
  return { state, hands, owned: hands.map((hand) => hand.filter((text) => list.includes(text)).length) };
}

it.each([
  [500, true, 3],
  [500, false, 2],
  [30, true, 1],
])('shares out a list of %i (alone: %s) at %i a hand, and tops it up', (count, only, each) => {
  const { hands, owned } = dealtFrom(count, only);
  expect(owned).toEqual(Array(30).fill(each));
  expect(new Set(hands.flat()).size).toBe(90);
});

it('shows a phrase of the room’s list only to the seat that is dealt it, and forgets the rest', () => {
  const { state, hands } = dealtFrom(500, true);
  expect(JSON.stringify(game.view(state, 0)).match(/Ours \d+\./g)).toEqual(hands[0]);
  expect(JSON.stringify(game.view(state, null))).not.toContain('Ours');
  const taken = play(state, 0, { type: 'take', phrase: handOf(state, 0).offers[0].phrase });
  expect(JSON.stringify(toReveal(taken)).match(/Ours \d+\./g)).toEqual([hands[0][0]]);
});

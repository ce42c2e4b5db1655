import { describe, expect, it } from 'vitest';
import { formOf, mistakeIn, valueIn } from '../../../shared/games/form.ts';
import { labelOf, labelsOf } from '../../../shared/games/labels.ts';
import { handIn, outIn } from '../../../shared/games/layout.ts';
import { sortOffers, type Targets } from '../../../shared/games/taps.ts';

const names = { name: (seat: number) => 'ABC'[seat], seats: 3, say: (text: string) => text };
const grid = { field: 'board', countFrom: 1 } as const;

function sorted(moves: object[], targets: Partial<Targets>) {
  const offers = moves.map((move) => ({ move: { type: 'go', ...move } }));
  const all = { grid, rows: [[0, 0]], hand: [], seats: 3, seat: 0, ...targets };
  const { onBoard, onCards, onSeats, beside } = sortOffers(offers, all);
  const counts = (each: unknown[][]) => each.map(({ length }) => length);
  return { cells: onBoard.length, cards: counts(onCards), seats: counts(onSeats), beside: beside.length };
}

describe('what a move is played on', () => {
  it('is a button if its cell is off the board, or its type is for another board', () => {
    const moves = [0, 1, 2, 3].map((column) => ({ row: 1, column }));
    expect(sorted(moves, {})).toMatchObject({ cells: 2, beside: 2 });
    expect(sorted(moves, { grid: { ...grid, moves: ['fire'] } })).toMatchObject({ cells: 0, beside: 4 });
  });

  it('is each copy of its card, unless such moves name places in the hand', () => {
    const seven = { rank: 7, suit: '♥' };
    expect(sorted([{ card: { ...seven } }], { hand: [seven, 3, seven] }).cards).toEqual([1, 0, 1]);
    expect(sorted([{ card: 0 }, { card: 1 }], { hand: [1, 9] })).toMatchObject({ cards: [0, 0], beside: 2 });
  });

  it('is the player that it names, but not where that is only ever the mover, or one of two', () => {
    expect(sorted([{ targetSeat: 0 }, { targetSeat: 2 }], {}).seats).toEqual([1, 0, 1]);
    expect(
      sorted(
        [
          { seat: 0, by: 1 },
          { seat: 0, by: 2 },
        ],
        {},
      ).beside,
    ).toBe(2);
    expect(sorted([{ oneSeat: 1, otherSeat: 2 }], {}).beside).toBe(1);
  });
});

it('names cells in a label as the edges of the board do, and leaves a game’s other fields alone', () => {
  const label = (move: object) => labelOf({ type: 'go', ...move }, { go: '{from} {to}' }, { ...names, grid });
  expect(label({ from: [2, 5], to: { row: 4, column: 5 } })).toBe('e2 e4');
  expect(label({ from: 'bank', to: 3, column: 1 })).toBe('bank 3');
});

it('tells apart moves whose labels would read alike', () => {
  const moves = [{ to: 'a8', piece: 'queen' }, { to: 'a8', piece: 'rook' }, { to: 'a8' }, { to: 'b8' }, { to: 'b8' }];
  const labels = labelsOf(
    moves.map((move) => ({ type: 'go', ...move })),
    { go: 'Go to {to}' },
    names,
  );
  expect(labels).toEqual(['Go to a8 (piece queen)', 'Go to a8 (piece rook)', 'Go to a8', 'Go to b8', 'Go to b8']);
});

it('finds who is out, and a seat’s hand', () => {
  for (const view of [
    { alive: [true, false, true] },
    { aliveSeats: [0, 2] },
    { out: [1] },
    { deadBySeat: [false, true, false] },
  ])
    expect(outIn(view, names).seats).toEqual([1]);
  expect(outIn({ out: [1, 13] }, names).seats).toEqual([]);
  expect(handIn({ hands: [[], [{ rank: 7, suit: '♥' }], []] }, 1, names)?.faces).toEqual(['7 ♥']);
  expect(handIn({ hands: [3, 3, 3] }, 1, names)).toBeUndefined();
});

describe('a form', () => {
  const fieldOf = (property: object) => formOf({ properties: { it: property }, required: ['it'] })[0];

  it.each([
    [{ type: 'integer', maximum: 10 }, '20', 'most'],
    [{ type: 'integer', minimum: 2 }, '1', 'least'],
    [{ type: 'integer' }, '2.5', 'step'],
    [{ type: 'number' }, '1e', 'not-a-number'],
    [{ type: 'number', exclusiveMinimum: 0 }, '0', 'above'],
    [{ type: 'number', exclusiveMaximum: 1 }, '1', 'below'],
    [{ type: 'number', multipleOf: 0.1 }, '0.35', 'step'],
    [{ type: 'number', multipleOf: 0.1 }, '0.3', undefined],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, '0.5', undefined],
    [{ type: 'string', pattern: '^[\\w-.]+$' }, 'a-b', undefined],
    [{ type: 'string' }, '   ', 'missing'],
    [{ type: 'string', default: 'Bo' }, '   ', undefined],
    [{ type: 'string', minLength: 2 }, 'a  ', 'shortest'],
    [{ type: 'string', maxLength: 2 }, '🐺🐺', undefined],
    [{ type: 'string', maxLength: 2 }, 'abc', 'longest'],
    [{ type: 'string', pattern: '^[a-z]+$' }, 'a1', 'pattern'],
  ])('judges %j with "%s" as %s', (property, typed, kind) => {
    expect(mistakeIn(fieldOf(property), typed)?.kind).toBe(kind);
  });

  it.each([
    { enum: [1, 2], enumNames: ['Slow', 'Quick'] },
    {
      oneOf: [
        { const: 1, title: 'Slow' },
        { const: 2, title: 'Quick' },
      ],
    },
  ])('shows the titles of %j, and takes either a title or a value', (property) => {
    const field = fieldOf(property);
    expect(field.choices.map(({ title }) => title)).toEqual(['Slow', 'Quick']);
    expect([valueIn(field, 'quick'), valueIn(field, '2')]).toEqual([2, 2]);
  });
});

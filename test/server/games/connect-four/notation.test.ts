import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findImpossibleMove } from '../../../../server/games/connect-four/board.ts';
import { makeBoard } from '../../../../server/games/connect-four/notation-board.ts';
import { parsePositionLine } from '../../../../server/games/connect-four/notation.ts';
import type { State } from '../../../../server/games/connect-four/state.ts';
import { loadSave } from '../../../support/games.ts';

const load = (text: string) => (loadSave(text).state as State).moves;
const rowsOf = (cells: number[]) => Array.from({ length: 6 }, (_, row) => cells.slice(7 * row, 7 * row + 7));
const withBottom = (...cells: number[]) => JSON.stringify([...Array<number>(42 - cells.length).fill(0), ...cells]);
/** Only one order of moves leads to it. */
const board = makeBoard('4445');

describe.each([
  ['a file', load],
  ['a line to solve', parsePositionLine],
])('%s', (_where, read) => {
  it.each([
    'https://connect4.gamesolver.org/?pos=4453',
    'http://localhost:3000/analysis?ply=4&pos=445362#board',
    'localhost:3000/review/connect-four/4453',
    '<https://example.org/en/?pos=4453>',
    '?pos=4453',
    'd d e c',
    'D,D,E,C',
    'ddec',
    'dd ec',
    '1. d1 d2 2. e1 c1',
    '1.d1 d2 2.e1! c1?? 1-0',
    '1. d d 2. e c',
    'd1d2e1c1',
    '4 4 5 3',
    '[4, 4, 5, 3]',
    '4453 -2',
    '4453 0',
    '4453\t18',
  ])('reads %j', (text) => expect(read(text)).toBe('4453'));

  it.each([
    JSON.stringify(board),
    JSON.stringify(rowsOf(board)),
    board.join(' '),
    `array([${board.join('., ')}.])`,
    `{'remainingOverageTime': 60, 'step': 4, 'board': [${board.join(', ')}], 'mark': 1}`,
    JSON.stringify({ board: board.map(String), mark: '1' }),
  ])('reads the ConnectX board %s', (text) => expect(read(text)).toBe('4445'));

  it.each([
    ['1. d1 d3', 'Move 2 is d3, but that piece lands on d2.'],
    ['1. d1 d2 3. e1', '"3." stands where move number 2 is due.'],
    ['d d h', '"h" is not a move. The columns are a to g.'],
    ['d d 5', '"5" is not a move.'],
    ['4 4 5 five', '"five" is not a column.'],
    ['?pos=44x3', 'is not columns from 1 to 7'],
    [JSON.stringify(board.slice(1)), 'has 42 cells here, not 41'],
    [JSON.stringify({ board: board.slice(1), mark: 1 }), 'has 42 cells here, not 41'],
    [JSON.stringify({ board: [null, ...board.slice(1)], mark: 1 }), 'holds only 0, 1 and 2.'],
    [JSON.stringify({ board: rowsOf(board.with(41, -1)) }), 'holds only 0, 1 and 2.'],
    [`{'board': [${board.slice(1).join(', ')}, None]}`, 'holds only 0, 1 and 2.'],
    [JSON.stringify([null, ...board.slice(1)]), 'holds only 0, 1 and 2.'],
    [JSON.stringify(rowsOf(board).reverse()), 'A piece floats in column 4.'],
    [withBottom(1, 1, 0), "cannot have 2 pieces to player 2's 0"],
    [withBottom(1, 0, 0, 0, 0, 0, 0, 2), 'No order of legal moves'],
    [withBottom(2, 2, 2, 2, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0), 'No order of legal moves'],
  ])('refuses %s', (text, reason) => expect(() => read(text)).toThrow(reason));
});

it.each([
  ['Our game\n1. d1 d2\n2. e1 c1\n', '4453'],
  ['dd\nec', '4453'],
  ['A good one\nhttps://example.org/?pos=4453', '4453'],
  ['Look at https://example.org/?pos=4453.', '4453'],
  ['Moves: d d e c', '4453'],
  ['https://example.org/?pos=', ''],
  ['https://example.org/?pos=11\n4 4 5 3', '4453'],
  ['Dec\n4453', '4453'],
  ['Moves: 4444 1', '44441'],
  ['4 4', '44'],
  ['44 12', '4412'],
  ['4453 62', '445362'],
  ['444444 14', '444444'],
  [JSON.stringify({ step: 4, board, mark: 1 }, null, 2), '4445'],
  [rowsOf(board).join('\n'), '4445'],
])('loads %j as %j', (text, moves) => expect(load(text)).toBe(moves));

it.each([
  ['4444 1', 'either a score or one more move. Write 4444 if it is a score, or 44441 if it is played.'],
  ['4444 12', 'Write 4444 if it is a score, or 444412 if it is played.'],
  ['445 1\n336 2', 'Line 2: A second position starts here.'],
  ['Dec\nd d e c', '"dec" is not a move.'],
  ['?pos=44\n?pos=45', 'links to several positions'],
  ['?pos=3304', 'Move 3 is "0"'],
])('does not guess at %j', (text, reason) => expect(() => load(text)).toThrow(reason));

it.each([
  ['4444 1', '4444'],
  ['4 4', '4'],
  ['44 5 3', '44'],
  ['4 -4 -2 -2 -1 -2 -2 -4', '4'],
  ['4 4 5 3 -2', '4453'],
  ['44 see ?pos=1', '44'],
])('solves %j as %j', (line, moves) => expect(parsePositionLine(line)).toBe(moves));

it('finds a legal order of moves for the board of any game', () => {
  const games = fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(games, (columns) => {
      const moves = columns.reduce((game, column) => (findImpossibleMove(game + column) ? game : game + column), '');
      expect(makeBoard(load(JSON.stringify(makeBoard(moves))))).toEqual(makeBoard(moves));
    }),
    { seed: 1, numRuns: 150 },
  );
});

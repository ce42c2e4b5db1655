import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assets } from '../../../../../server/assets.ts';
import { Book, LAST_REPLIED_PLY, LAST_SCORED_PLY } from '../../../../../server/games/connect-four/solver/book.ts';
import {
  EMPTY_BOARD,
  immediateWinScore,
  keyOf,
  openColumns,
  play,
  positionAfter,
  winsAtOnce,
  type Position,
} from '../../../../../server/games/connect-four/solver/position.ts';
import { Solver } from '../../../../../server/games/connect-four/solver/solver.ts';
import { chooseColumn, scoreColumns } from '../../../../../server/games/connect-four/strategy/index.ts';
import { mirrored, quietGame } from './exhaustive.ts';

describe('a book', () => {
  test('keeps scores and replies through its file, and answers for mirror images', () => {
    const written = new Book();
    written.set(positionAfter('12'), { score: -3, replies: [2, 7] });
    written.set(positionAfter('77777766666655'), { score: 14, replies: [] });
    const book = new Book(written.toBytes());
    expect(book.get(positionAfter('12'))).toEqual({ score: -3, replies: [2, 7] });
    expect(book.get(positionAfter(mirrored('12')))).toEqual({ score: -3, replies: [1, 6] });
    expect(book.get(positionAfter('11111122222233'))).toEqual({ score: 14, replies: [] });
    expect(book.get(positionAfter('21'))).toBeUndefined();
  });

  test('is refused when it is cut short or of another version', () => {
    expect(() => new Book(new TextEncoder().encode('C4BK01abc'))).toThrow('damaged');
    expect(() => new Book(new TextEncoder().encode('C4BK02'))).toThrow('another version');
  });
});

describe('the shipped book', () => {
  const bytes = assets.read('connect-four/book.bin');
  const book = new Book(bytes);
  const hasWin = (position: Position) => openColumns(position).some((column) => winsAtOnce(position, column));
  const scoreOf = (position: Position) =>
    book.get(position)?.score ?? (hasWin(position) ? immediateWinScore(position) : NaN);

  test('is under 2 MB', () => {
    expect(bytes.length).toBeLessThan(2_000_000);
  });

  test('gives the empty board its known scores', () => {
    expect(book.get(EMPTY_BOARD)?.score).toBe(1);
    expect(scoreColumns('', assets)).toEqual([-2, -1, 0, 1, 0, -1, -2]);
  });

  test('scores all 129,498 positions of up to 8 plies, each as its best column', () => {
    const scores = new Map<number, number>();
    const wrong: string[] = [];
    const visit = (position: Position, moves: string): number => {
      const { key } = keyOf(position);
      const known = scores.get(key);
      if (known !== undefined) return known;
      const score = scoreOf(position);
      const columnScore = (column: number) =>
        winsAtOnce(position, column) ? immediateWinScore(position) : -visit(play(position, column), moves + column);
      const expected = position.ply < LAST_SCORED_PLY ? Math.max(...openColumns(position).map(columnScore)) : score;
      if (score !== expected) wrong.push(moves);
      scores.set(key, score);
      return score;
    };
    visit(EMPTY_BOARD, '');
    expect(wrong.slice(0, 10)).toEqual([]);
    expect(scores.size).toBe(129_498);
  });

  test('agrees with a fresh search of positions at its edge', () => {
    const solver = new Solver(assets);
    for (let seed = 1; seed <= 12; seed++) {
      const position = positionAfter(quietGame(seed * 7919, LAST_SCORED_PLY));
      expect(book.get(position)?.score).toBe(solver.score(position));
    }
  });

  test('spares the perfect player any search up to ply 12, as either colour, and its last reply there is a best one', () => {
    const solver = new Solver(assets);
    const choices = fc.array(fc.noBias(fc.nat()), { minLength: 13, maxLength: 13 });
    let repliesChecked = 0;
    const property = fc.property(fc.nat(1), choices, (seat, entropies) => {
      let moves = '';
      for (const entropy of entropies) {
        const position = positionAfter(moves);
        const bot = position.ply % 2 === seat ? { kind: 'perfect' as const } : { kind: 'level' as const, level: 2 };
        const { column, visited } = chooseColumn(moves, bot, { assets, entropy });
        if (bot.kind === 'perfect') expect(visited).toBe(0);
        if (winsAtOnce(position, column)) return;
        if (bot.kind === 'perfect' && position.ply >= LAST_REPLIED_PLY - 1 && repliesChecked++ < 30) {
          const score = solver.score(position);
          expect(book.get(position)).toEqual({ score, replies: solver.bestColumns(position, score) });
        }
        moves += column;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
    expect(repliesChecked).toBeGreaterThan(30);
  });
});

import { describe, expect, it } from 'vitest';
import { dailyPuzzle, streakOn, withSolved } from '../../client/web/games/connect-four/puzzles/daily.ts';
import { boardKey, puzzleFromGame, TOTAL } from '../../scripts/puzzles/generator.ts';
import { findFault } from '../../scripts/puzzles/grading.ts';
import { parsePuzzles } from '../../shared/games/connect-four/puzzles.ts';
import { puzzles } from '../support/puzzles.ts';

describe('the puzzles', () => {
  it('are all there, and no two have the same board or its mirror image', () => {
    expect(new Set(puzzles.map(({ moves }) => boardKey(moves))).size).toBe(TOTAL);
    expect(boardKey('1234')).toBe(boardKey('5476'));
  });

  it('are what they say, by the solver, in a sample of every kind', () => {
    const sample = puzzles.filter((_, index) => index % 12 === 0);
    expect(new Set(sample.map(({ difficulty, goal }) => difficulty + goal)).size).toBe(8);
    expect(sample.flatMap((puzzle) => findFault(puzzle) ?? [])).toEqual([]);
  });

  it('are the ones that the generator makes', () => {
    const first = [1, 2, 3, 4, 5].flatMap((game) => puzzleFromGame(game, []) ?? []);
    expect(first.length).toBeGreaterThan(1);
    for (const puzzle of first) expect(puzzles).toContainEqual(puzzle);
  });

  it('are found out when they are wrong', () => {
    expect(parsePuzzles('# Note\r\n4455 easy win 2\r\n4455 medium win 3\r\n').map(findFault)).toEqual([
      undefined,
      'The solver makes it 4455 easy win 2.',
    ]);
    expect(() => parsePuzzles('4455 simple win 2')).toThrow('is not a puzzle');
  });
});

describe('the daily puzzle', () => {
  it('does not come again for 300 days', () => {
    expect(new Set(Array.from({ length: 300 }, (_, day) => dailyPuzzle(puzzles, 20_800 + day))).size).toBe(300);
  });

  it('adds to a streak once a day, which a missed day ends', () => {
    const streak = [10, 11, 11, 12].reduce((before, day) => withSolved(day, before), { day: 0, length: 0 });
    expect([12, 13, 14].map((day) => streakOn(day, streak))).toEqual([3, 3, 0]);
    expect(withSolved(14, streak)).toEqual({ day: 14, length: 1 });
  });
});

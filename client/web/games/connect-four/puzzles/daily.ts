import type { Difficulty, Puzzle } from '../../../../../shared/games/connect-four/puzzles.ts';

export const DAY_MS = 86_400_000;

/** Day 0 was a Thursday. The week starts easy on Monday, and is hardest on Saturday. */
const FROM_THURSDAY: Difficulty[] = ['hard', 'hard', 'very-hard', 'medium', 'easy', 'medium', 'medium'];

/** Counted in UTC, so that everybody has the same puzzle at the same moment. */
export const dayAt = (time: number) => Math.floor(time / DAY_MS);

export function dailyPuzzle(puzzles: Puzzle[], day: number): Puzzle | undefined {
  const alike = puzzles.filter(({ difficulty }) => difficulty === FROM_THURSDAY[day % FROM_THURSDAY.length]);
  return alike[day % alike.length];
}

export interface Streak {
  /** The last day whose puzzle was solved, and the days in a row that ended with it. */
  day: number;
  length: number;
}

/** A streak lasts until a whole day has been missed. */
export const streakOn = (day: number, streak: Streak) => (streak.day >= day - 1 ? streak.length : 0);

export const withSolved = (day: number, streak: Streak): Streak =>
  streak.day >= day ? streak : { day, length: streakOn(day, streak) + 1 };

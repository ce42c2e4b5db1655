import type { Pace } from './schemas.ts';

/** Seconds to write an answer, to vote, and to look at a result with two answers. */
export const paces = {
  quick: { writing: 40, voting: 15, result: 7 },
  steady: { writing: 60, voting: 20, result: 9 },
  relaxed: { writing: 120, voting: 40, result: 14 },
  untimed: null,
} as const satisfies Record<Pace, unknown>;

export const DEFAULT_PACE: Pace = 'steady';

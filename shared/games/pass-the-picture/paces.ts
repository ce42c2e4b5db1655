import type { Pace } from './schemas.ts';

/** Seconds for a round in which somebody draws, and for one in which all write. */
export const paces = {
  quick: { drawing: 45, writing: 30 },
  steady: { drawing: 90, writing: 60 },
  relaxed: { drawing: 180, writing: 120 },
  untimed: null,
} as const satisfies Record<Pace, unknown>;

/** With Pictures only, how long a drawing is shown before it is copied. */
export const LOOKING_SECONDS = 10;

export const DEFAULT_PACE: Pace = 'steady';

import type { Pace } from './schemas.ts';

/** The seconds that each phase may take. */
export const paces = {
  quick: { roles: 30, night: 20, day: 90 },
  steady: { roles: 60, night: 40, day: 180 },
  relaxed: { roles: 90, night: 60, day: 300 },
  untimed: null,
} as const satisfies Record<Pace, unknown>;

export const DEFAULT_PACE: Pace = 'steady';

/** A spin with its result, and a discard, each end just before the server's bots make their next move. */
export const SPIN_MS = 1350;
export const RESULT_MS = 950;
export const DISCARD_MS = 850;

import { vi } from 'vitest';
import { PATIENCE_MS } from './eventually.ts';

/** Tries `check` until it no longer throws. */
export const soon = (check: () => unknown) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 10 });

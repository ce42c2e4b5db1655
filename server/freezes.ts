import { systemClock } from './clock.ts';

const CHECK_MS = 250;
const FROZEN_MS = 2000;

/**
 * Tells of each time that the process did not run, as when its container is paused or its host is swapping. Gives the
 * way to stop.
 */
export function watchForFreezes(onThaw: (frozenSince: number) => void): () => void {
  let ranAt = systemClock.now();
  const checking = setInterval(() => {
    const now = systemClock.now();
    if (now - ranAt > FROZEN_MS) onThaw(ranAt);
    ranAt = now;
  }, CHECK_MS).unref();
  return () => clearInterval(checking);
}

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
    // The clock goes back if it is set late, by a Redis that was away at the start. Earlier readings are then no use.
    if (now < ranAt || now - ranAt > FROZEN_MS) onThaw(Math.min(ranAt, now));
    ranAt = now;
  }, CHECK_MS).unref();
  return () => clearInterval(checking);
}

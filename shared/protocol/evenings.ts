// The one rule for evenings, which the history's screens and the season both go by.
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A match that ends before five in the morning belongs to the evening before. */
const MORNING = 5 * 60 * MINUTE;

/** Counts days from 1970, for someone whose clock is `utcOffset` minutes ahead of UTC. */
export const eveningNumber = (time: number, utcOffset: number) =>
  Math.floor((time + utcOffset * MINUTE - MORNING) / DAY);

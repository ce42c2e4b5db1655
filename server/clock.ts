let origin = Date.now() - performance.now();

export const systemClock = {
  /** Starts from the date, and then runs evenly whatever the date does. For deadlines and lifetimes. */
  now: () => Math.round(origin + performance.now()),
  /** The system's date, which may jump. For what people read as a day or an age. */
  date: () => Date.now(),
  /** Moves `now`, for a node that joins others. */
  moveBy: (ms: number) => void (origin += ms),
  after(ms: number, action: () => void): () => void {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** The `Date` header has whole seconds, so it cannot tell of less. */
const TOLERANCE_MS = 1500;

/** The server's time, counted on the device's steady clock, which correcting the time of day does not move. */
export function createServerClock() {
  let offset = 0;
  let wallOffset = 0;
  let stoppedAt: number | undefined;
  const now = () => performance.now() + offset;

  function set(time: number) {
    offset = time - performance.now();
    wallOffset = time - Date.now();
  }

  /** The steady clock may stand still while the device sleeps. If the two have parted, the server says which is right. */
  async function check() {
    if (Math.abs(Date.now() + wallOffset - now()) < TOLERANCE_MS) return;
    const response = await fetch('healthz', { cache: 'no-store' }).catch(() => undefined);
    const time = Date.parse(response?.headers.get('date') ?? '') + 500;
    if (time) set(Math.abs(time - now()) < TOLERANCE_MS ? now() : time);
  }

  /** Timers stand still while the server cannot take moves, and so should what is shown of them. */
  function setStopped(isStopped: boolean) {
    stoppedAt = isStopped ? (stoppedAt ?? now()) : undefined;
  }

  return { now: () => stoppedAt ?? now(), set, check, setStopped };
}

import type { BrowserContext, Page } from '@playwright/test';
import { eventually } from '../../support/eventually.ts';

interface PageTimers {
  pass(ms: number): void;
  holdFrom(ms: number): void;
}

declare const pageTimers: PageTimers;
declare let unanswered: number;

/**
 * Intervals, and timeouts of over two seconds, are held until the test lets time pass, so no toast goes and no request is given up on a
 * slow machine. Unless there is `motion`, timeouts of up to half a second are hurried, which spares a wait after most taps.
 * Playwright's clock can only stop all timers, and a page needs its short ones to draw.
 */
function replaceTimers(motion: boolean) {
  const { setTimeout, clearTimeout } = window;
  const [NEVER_MS, HURRIED_MS] = [2 ** 31 - 1, 40];
  const held = new Map<number, { at: number; everyMs?: number; action: () => void }>();
  let [now, heldFromMs] = [0, 2001];

  function hold(ms: number, action: () => void, everyMs?: number) {
    const id = setTimeout(() => {}, NEVER_MS);
    held.set(id, { at: now + ms, everyMs, action });
    return id;
  }

  function clear(id: number) {
    held.delete(id);
    clearTimeout(id);
  }

  const pageTimers: PageTimers = {
    holdFrom: (ms) => void (heldFromMs = ms),
    pass(ms) {
      now += ms;
      for (const [id, timer] of held) {
        if (timer.at > now) continue;
        if (timer.everyMs) timer.at = now + timer.everyMs;
        else clear(id);
        timer.action();
      }
    },
  };

  Object.assign(window, {
    pageTimers,
    clearTimeout: clear,
    clearInterval: clear,
    setTimeout(action: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) {
      if (ms >= heldFromMs) return hold(ms, () => action(...args));
      return setTimeout(action, motion || ms > 500 ? ms : Math.min(ms, HURRIED_MS), ...args);
    },
    setInterval: (action: () => void, ms = 0) => hold(ms, action, ms),
  });
}

/** Counts the requests, and the socket's messages, that the server has yet to answer. */
function countUnanswered() {
  const { fetch } = window;
  const { send } = WebSocket.prototype;
  Object.assign(window, { unanswered: 0 });
  window.fetch = (...request) => (unanswered++, fetch(...request).finally(() => unanswered--));
  WebSocket.prototype.send = function (data) {
    // In Socket.IO, 42 and an id asks for an answer, which is 43 and that id.
    const id = /^42(\d+)/.exec(String(data))?.[1];
    if (id) {
      const answered = new AbortController();
      const { signal } = answered;
      unanswered++;
      signal.onabort = () => unanswered--;
      this.addEventListener('close', () => answered.abort(), { signal });
      this.addEventListener('message', (event) => String(event.data).startsWith(`43${id}[`) && answered.abort(), {
        signal,
      });
    }
    send.call(this, data);
  };
}

export async function controlTimers(context: BrowserContext, motion = false) {
  await context.addInitScript(replaceTimers, motion);
  await context.addInitScript(countUnanswered);
}

/** From now on the page's shorter timers are held too, such as the one against double taps. Those for drawing still run. */
export const holdShortTimers = (page: Page) => page.evaluate(() => pageTimers.holdFrom(100));

/** Rings the held timers that fall due. */
export const passTime = (page: Page, ms: number) => page.evaluate((ms) => pageTimers.pass(ms), ms);

/**
 * Lets time pass, a step at a time, until `awaited` settles: for a timer that the page may have yet to set. None passes
 * while the server owes the page an answer, which would be given up.
 */
export async function passTimeUntil<Value>(page: Page, awaited: Promise<Value>, stepMs = 1000): Promise<Value> {
  let isSettled = false;
  const settle = () => (isSettled = true);
  awaited.then(settle, settle);
  const step = () => page.evaluate((ms) => void (unanswered === 0 && pageTimers.pass(ms)), stepMs);
  await eventually(() => isSettled || step(), Infinity);
  return awaited;
}

/** Stops the page's steady clock, which countdowns are read from. Pass it to the device as `prepare`. */
export const stopSteadyClock = (context: BrowserContext) =>
  context.addInitScript(() => void (performance.now = () => 0));

/** Moves that clock on, and leaves it stopped. */
export const moveSteadyClock = (page: Page, ms: number) =>
  page.evaluate((ms) => {
    const now = performance.now() + ms;
    performance.now = () => now;
  }, ms);

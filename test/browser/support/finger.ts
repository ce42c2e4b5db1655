import type { Locator } from '@playwright/test';
import { expect } from './parlour.ts';
import { passTime } from './time.ts';

export const CENTIMETRE = 38;

/** About twice a second, with hurried beats and missed ones. */
const BEATS_MS = [500, 430, 560, 1050, 480, 280, 700, 520, 1500, 460, 510];
/** Turning by this angle from tap to tap never comes back to a spot. */
const GOLDEN_ANGLE = 2.39996;

export async function boxOf(part: Locator) {
  await expect(part).toBeVisible();
  const box = await part.boundingBox();
  if (!box) throw new Error('It has left the page.');
  return box;
}

type Box = Awaited<ReturnType<typeof boxOf>>;

/** In pixels, and 0 or less if they overlap. */
export const gapBetween = (a: Box, b: Box) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

/** A finger that taps up to `stray` pixels from where the middle of `part` is now, whatever is there by then. */
export async function fingerOn(part: Locator, stray: number) {
  const page = part.page();
  await part.hover({ force: true });
  const { x, y, width, height } = await boxOf(part);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  let taps = 0;

  function tap() {
    const [angle, reach] = [taps * GOLDEN_ANGLE, stray * (taps++ % 3 === 2 ? 0.5 : 1)];
    const at = [x + width / 2 + reach * Math.cos(angle), y + height / 2 + reach * Math.sin(angle)] as const;
    return hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at);
  }

  /** Needs `holdShortTimers`, so that the time between taps is the test's and not the machine's. */
  async function drum(times: number) {
    for (let count = 0; count < times; count++) {
      await tap();
      await passTime(page, BEATS_MS[taps % BEATS_MS.length]);
    }
  }

  return { tap, drum };
}

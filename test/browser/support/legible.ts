import type { Locator } from '@playwright/test';
import { expect } from './parlour.ts';

/** No text in it is set smaller than 12 px. */
export async function expectLegible(part: Locator) {
  const tiny = (root: Element) =>
    [...root.querySelectorAll(':not(svg *)')]
      .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
      .map(({ textContent }) => textContent);
  expect(await part.evaluate(tiny)).toEqual([]);
}

/** Each control in it can be scrolled to, is then uncovered, and holds its own words. */
export async function expectReachable(part: Locator) {
  const faults = (root: Element) =>
    [...root.querySelectorAll('button, input')].flatMap((control) => {
      control.scrollIntoView({ block: 'center' });
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const isHit = control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      const spills = control.textContent && control.scrollWidth > control.clientWidth + 1;
      return isHit && !spills && left >= 0 && right <= innerWidth ? [] : [control.ariaLabel ?? control.textContent];
    });
  await expect(part.locator('button').first()).toBeAttached();
  await expect.poll(() => part.evaluate(faults)).toEqual([]);
}

/** No control, heading or cell in it has words that spill out of its box. */
export async function expectWordsWhole(part: Locator) {
  const spilling = (root: Element) =>
    [...root.querySelectorAll(':is(button, .button, h1, h2, h3, th, .tag, .turn):not(.unseen, .unseen *)')]
      .filter(({ textContent, scrollWidth, clientWidth }) => textContent && scrollWidth > clientWidth + 1)
      .map(({ textContent }) => textContent);
  await expect.poll(() => part.evaluate(spilling)).toEqual([]);
}

import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect } from './parlour.ts';

export async function expectAccessible(page: Page) {
  // The legacy mode spares a second page, and there are no frames here.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Nothing scrolls sideways, and every control is 44 px or more. Unless it `scrolls`, all of them are in view. */
export async function expectFits(page: Page, { scrolls = false } = {}) {
  const measure = (scrolls: boolean) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const faults = [];
    if (scrollWidth > innerWidth) faults.push(`The page is ${scrollWidth} px wide.`);
    if (!scrolls && scrollHeight > innerHeight) faults.push(`The page is ${scrollHeight} px high.`);
    const within = document.querySelector('dialog[open]') ?? document;
    const body = within.querySelector('.dialog-body');
    if (body && body.scrollWidth > body.clientWidth)
      faults.push(`The dialog's content is ${body.scrollWidth} px wide.`);
    for (const control of within.querySelectorAll('button, a.button, select, .input')) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      const { width, height, left, top, right, bottom } = control.getBoundingClientRect();
      const label = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < 43.5) faults.push(`"${label}" is ${width} by ${height} px.`);
      const outside = left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1));
      if (outside) faults.push(`"${label}" is out of view.`);
    }
    return faults;
  };
  await expect.poll(() => page.evaluate(measure, scrolls)).toEqual([]);
}

/** None of these ends in an ellipsis. */
export async function expectUncut(names: Locator) {
  await expect(names.first()).toBeVisible();
  const cut = (all: Element[]) =>
    all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
  expect(await names.evaluateAll(cut)).toEqual([]);
}

/** Saves a picture for a person to look at, if the environment names a folder in SCREENSHOTS. */
export async function screenshot(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

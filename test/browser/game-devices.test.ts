import type { Locator, Page } from '@playwright/test';
import { it } from 'vitest';
import { button, press } from './support/actions.ts';
import { screenshot } from './support/checks.ts';
import { expectReachable } from './support/legible.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { everyScene, saveOf } from './support/quest-saves.ts';
import { savedMatch } from './support/saved-match.ts';

const parlour = useParlour();
const names = ['Ada', 'Bo', 'Cy', 'Di'];

async function questAt(scene: 'armory' | 'guard') {
  const host = await parlour.api.createRoom('Ada', 'quest');
  const guests = names.slice(1).map((name) => ({ type: 'add-seat' as const, name }));
  await parlour.send(host, ...guests, { type: 'load', text: saveOf(everyScene(4, 'Ada')[scene], names) });
  return parlour.enter(host);
}

async function teaParty() {
  const lines = ['Hand 1: 0 1 2 3 4', 'Hand 2: 0', 'Hand 3: 1 2', 'Turn: player 1 to discard'];
  return (await savedMatch(parlour, 'tea-party', { names: names.slice(0, 3), lines })).open(0);
}

async function expectReachableInLargeType(page: Page, name: string) {
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const screen of ['landscape', 'phone'] as const) {
    await page.setViewportSize(screens[screen]);
    await expectReachable(page.getByRole('main'));
    await screenshot(page, `${name}-large-${screen}`);
  }
}

const borderOf = (part: Locator) => part.evaluate((element) => getComputedStyle(element).border);

it.each(['armory', 'guard'] as const)(
  'keeps the choices of the Quest’s %s in reach with text at 200 %%',
  async (scene) => {
    const page = await questAt(scene);
    await page.getByRole('group', { name: 'Choices' }).getByRole('button').first().click();
    await expect(button(page, 'Close vote')).toBeVisible();
    await expectReachableInLargeType(page, `quest-${scene}`);
  },
);

it('keeps Tea Party’s picker and wheel in reach with text at 200 %', async () => {
  const page = await teaParty();
  await expectReachableInLargeType(page, 'tea-party-picker');
  await press(page, 'Give up the napkin', 'Give it to the mouse');
  await expect(button(page, 'Spin')).toBeVisible();
  await expectReachableInLargeType(page, 'tea-party-wheel');
});

it('shows a ballot, the voters and the health bars in forced colours', async () => {
  const [page] = await parlour.match('quest', ['Ada', 'Bo']);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await button(page, /^No/).click();
  await expect(button(page, /^No/)).toHaveAttribute('aria-pressed', 'true');
  await screenshot(page, 'quest-forced');
  expect(await borderOf(button(page, /^No/))).not.toBe(await borderOf(button(page, /^Yes/)));
  const party = page.getByRole('list', { name: 'Party' }).getByRole('listitem');
  expect(await borderOf(party.first())).not.toBe(await borderOf(party.last()));
  const fill = page
    .getByRole('meter', { name: 'Health' })
    .evaluate((bar) => getComputedStyle(bar, '::after').background);
  expect(await fill).toContain('rgb(134, 177, 85)');
});

it('shows whose turn it is in Tea Party in forced colours', async () => {
  const page = await teaParty();
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await screenshot(page, 'tea-party-forced');
  expect(await borderOf(page.locator('.tp-mat').first())).not.toBe(await borderOf(page.locator('.tp-mat').last()));
});

/** As Chrome's does: each text node gives way to an element. */
function translate() {
  for (const element of document.querySelectorAll('main *:not([translate=no])')) {
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    }
  }
}

it('keeps both games up to date after a page translator has run', async () => {
  const [quest] = await parlour.match('quest', ['Ada']);
  await quest.evaluate(translate);
  await quest.keyboard.press('2');
  await expect(quest.locator('.q-hearts')).toHaveText('9');
  await expect(button(quest, /Pick the lock/)).not.toContainText('Yes');

  const party = await teaParty();
  await party.evaluate(translate);
  await press(party, 'Give up the napkin', 'Give it to the mouse');
  await expect(party.locator('.tp-news p')).toHaveText('Ada gives the mouse the napkin.');
});

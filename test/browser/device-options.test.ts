import type { BrowserContext, Page } from '@playwright/test';
import { test } from 'vitest';
import { button, column, createRoom, pieces, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const prepare = (context: BrowserContext) =>
  context.addInitScript(() => location.host && localStorage.setItem('parlour/confirm', 'true'));
const question = (page: Page) => page.locator('#confirm-move');
const toggle = (page: Page, name: RegExp) => page.getByRole('switch', { name }).click();

test('a move waits to be confirmed, and can be changed or dropped until then', async () => {
  const [ann, ben] = await parlour.match('connect-four', ['Ann', 'Ben']);
  await press(ann, 'Menu', 'Settings');
  await toggle(ann, /^Confirm each move/);
  await press(ann, 'Close');
  await column(ann, 1).click();
  await expect(question(ann)).toHaveText('Drop in column 1?');
  await press(ann, 'Cancel');
  await column(ann, 2).click();
  await column(ann, 6).click();
  await expect(question(ann)).toHaveText('Drop in column 6?');
  await expectFits(ann);
  await expectAccessible(ann);
  await screenshot(ann, 'confirm-phone');
  await press(ann, 'Confirm');
  await expect(column(ben, 6)).toHaveAccessibleName(/from the bottom Red$/);
  await column(ben, 6).click();
  await expect(pieces(ann)).toHaveCount(2);

  await expect(column(ann, 3)).toBeEnabled();
  await ann.keyboard.press('3');
  await expect(button(ann, 'Confirm')).toBeFocused();
  await ann.keyboard.press('Enter');
  await expect(column(ben, 3)).toHaveAccessibleName(/from the bottom Red$/);
});

test('a vote is confirmed too, and its question goes when the game moves on', async () => {
  const [ann] = await parlour.match('quest', ['Ann', 'Ben'], { prepare, screen: 'laptop', dark: true });
  await ann.locator('.kit-choice').first().click();
  await expect(question(ann)).toHaveText(/^Choose “Yes.*”\?$/);
  await screenshot(ann, 'confirm-laptop');
  await parlour.send(ann.membership, { type: 'end-match' });
  await expect(question(ann)).toBeHidden();
});

test('a spin is no choice, and is sent at once', async () => {
  const [ann, ben] = await parlour.match('tea-party', ['Ann', 'Ben'], { prepare });
  await press(ann, /^Spin/);
  await expect(ben.locator('.turn')).toHaveText('Your turn');
});

test('a hidden code is nowhere on the screen, in the title or in the address, and the room still reloads', async () => {
  const page = await parlour.open();
  await createRoom(page, 'Ann');
  const code = page.url().slice(-5);
  async function expectHidden(shown: Page) {
    const texts = () => [location.href, document.title, document.body.innerHTML, document.body.textContent];
    await expect.poll(async () => (await shown.evaluate(texts)).join()).not.toContain(code);
    await expect(shown.getByRole('img', { name: 'QR code of the link' })).toHaveCount(0);
  }

  await press(page, 'Menu', 'Settings');
  await toggle(page, /^Hide the room’s code/);
  await expectHidden(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectHidden(page);
  await page.reload();
  await press(page, 'Invite');
  await expect(button(page, 'Show it anyway')).toBeVisible();
  await expectHidden(page);
  await screenshot(page, 'hidden-invite');

  const [tv] = await Promise.all([page.context().waitForEvent('page'), page.getByRole('link', { name: /TV/ }).click()]);
  await tv.setViewportSize({ width: 1280, height: 720 });
  await expect(button(tv, 'Show the room’s code')).toBeVisible();
  await expectHidden(tv);
  await screenshot(tv, 'hidden-tv');

  await press(page, 'Show it anyway');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(new RegExp(`/r/${code}$`));
  await press(page, 'Close');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /Not started/ })).toBeVisible();
  await expectHidden(page);
  await page.getByRole('link', { name: /Not started/ }).click();
  await press(page, 'Menu');
  await expectHidden(page);

  await press(tv, 'Show the room’s code');
  await expect(tv).toHaveURL(new RegExp(`/r/${code}/tv$`));
  await expect(page).toHaveURL(new RegExp(`/r/${code}$`));
});

test('a hidden code is hidden in chat, however it is written', async () => {
  const [ann, ben] = await parlour.lobby('tea-party', ['Ann', 'Ben']);
  const { code } = ann.membership;
  await press(ann, 'Menu', 'Settings');
  await toggle(ann, /^Hide the room’s code/);
  await press(ann, 'Close');
  const wide = String.fromCodePoint(...[...code].map((letter) => letter.charCodeAt(0) + 0xfee0));
  const texts = [`https://parlour.test/r/${code}`, `It is ${[...code.toLowerCase()].join(' - ')}!`, wide, 'Won 2½'];
  await parlour.send(ben.membership, { type: 'chat', text: texts[0] });
  await expect(ann.locator('.bubbles')).toHaveText('Ben https://parlour.test/r/•••••');
  for (const text of texts.slice(1)) await parlour.send(ben.membership, { type: 'chat', text });

  const said = (page: Page) => page.locator('.chat-history bdi:not(.name)');
  for (const page of [ann, ben]) await press(page, /^Chat/);
  await expect(said(ann)).toHaveText(['https://parlour.test/r/•••••', 'It is •••••!', '•••••', 'Won 2½']);
  await expect(said(ben)).toHaveText(texts);
});

// What each release kept in a browser. The keys and values here never change.
import type { BrowserContext } from '@playwright/test';
import { test } from 'vitest';
import { button, press } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

test('the memberships and preferences that release 1.0 kept in a browser still open', async () => {
  const { code, member, token } = await parlour.api.createRoom('Ann', 'tea-party');
  const membership = `{"code":"${code}","member":"${member}","token":"${token}"}`;
  const kept = {
    'parlour/visits': `[{"membership":${membership},"game":"tea-party","name":"Ann","tv":false,"at":${Date.now()}}]`,
    'parlour/name': '"Annie"',
    'parlour/muted': 'true',
  };
  const prepare = (context: BrowserContext) =>
    context.addInitScript((items) => location.host && Object.assign(localStorage, items), kept);
  const page = await parlour.open('', { prepare });
  await button(page, 'Play with friends').first().click();
  await expect(page.getByLabel('Your name')).toHaveValue('Annie');
  await press(page, 'Close');
  await page.getByRole('link', { name: `Tea Party ${code}` }).click();
  await expect(button(page, 'Start')).toBeVisible();
  await press(page, 'Menu', 'Settings');
  await expect(page.getByRole('switch', { name: /^Sound/ })).not.toBeChecked();
  expect(await page.evaluate((key) => sessionStorage.getItem(key), `parlour/seat/${code}`)).toBe(membership);
});

test('the seat cookie, preferences and puzzle streak that release 2.0 kept in a browser still open', async () => {
  const { code, member, token } = await parlour.api.createRoom('Ann', 'tea-party');
  const kept = {
    'parlour/language': '"de"',
    'parlour/hide-code': 'true',
    'parlour/puzzles/day': String(Math.floor(Date.now() / 86_400_000)),
    'parlour/puzzles/length': '37',
  };
  const name = `parlour${parlour.server.port}.${code}.${member}`;
  async function prepare(context: BrowserContext) {
    await context.addCookies([{ name, value: token, domain: '127.0.0.1', path: '/api/browser', httpOnly: true }]);
    await context.addInitScript((items) => location.host && Object.assign(localStorage, items), kept);
  }
  const page = await parlour.open('', { prepare, address: `http://127.0.0.1:${parlour.server.port}` });
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.getByRole('navigation', { name: 'Deine Spiele' }).getByRole('link').click();
  await expect(button(page, 'Menü')).toBeVisible();
  await expect(page.getByText(code)).toHaveCount(0);
  await page.goto('puzzles');
  await expect(page.getByText('37 Tage')).toBeVisible();
});

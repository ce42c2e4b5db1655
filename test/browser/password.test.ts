import type { Page } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { button, joinAs, pickGame, press } from './support/actions.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';

const PASSWORD = 'tea at five';
const parlour = useParlour({ PARLOUR_PASSWORD: PASSWORD });

const playTeaParty = (page: Page) => pickGame(page, 'Tea Party');

async function answer(page: Page, password: string) {
  await expect(page.getByLabel('Password')).toBeFocused();
  await page.keyboard.type(password);
  await page.keyboard.press('Enter');
}

test('a device is asked for the password once, and a guest never', async () => {
  const ann = await parlour.open('', { allow: NETWORK_ERRORS });
  const addresses: string[] = [];
  ann.on('request', (request) => addresses.push(request.url()));
  await button(ann, 'Play with friends').first().click();
  await ann.getByLabel('Your name').fill('Ann');
  await press(ann, 'Create room');
  await answer(ann, 'coffee');
  await expect(ann.getByRole('alert')).toHaveText('That is not the password.');
  await ann.waitForFunction(() => (document.activeElement as HTMLInputElement).selectionStart === 0);
  await answer(ann, PASSWORD);
  await expect(button(ann, 'Menu')).toBeVisible();
  await joinAs(await parlour.open(ann.url()), 'Ben');

  const tab = await ann.context().newPage();
  await tab.goto('');
  await playTeaParty(tab);
  await expect(button(tab, 'Spin')).toBeVisible();
  expect(addresses.filter((address) => address.includes('five'))).toEqual([]);
  expect(JSON.stringify(await ann.context().storageState())).not.toContain('five');
  expect(await ann.context().cookies()).toContainEqual(
    expect.objectContaining({ name: `parlour${parlour.server.port}.permit`, httpOnly: true, path: '/api' }),
  );
});

test('a password that release 2.0 stored is traded for a permit once the server answers, and a new password ends that', async () => {
  const page = await parlour.open('', { allow: NETWORK_ERRORS });
  const stored = () => page.evaluate(() => localStorage.getItem('parlour/password'));
  await page.route('**/api/permit', (route) => route.abort());
  await page.evaluate((text) => localStorage.setItem('parlour/password', text), JSON.stringify(PASSWORD));
  await page.reload();
  await playTeaParty(page);
  await press(page, 'Close');
  expect(await stored()).not.toBeNull();

  await page.unrouteAll();
  await page.reload();
  await expect.poll(stored).toBeNull();
  await parlour.server.restart();
  await playTeaParty(page);
  await expect(button(page, 'Spin')).toBeVisible();

  await page.goto('');
  await parlour.server.restart({ PARLOUR_PASSWORD: 'supper at eight' });
  onTestFinished(() => parlour.server.restart({ PARLOUR_PASSWORD: PASSWORD }));
  await playTeaParty(page);
  await answer(page, 'supper at eight');
  await expect(button(page, 'Spin')).toBeVisible();
});

test('a stored password that is out of date is dropped, and closing the question says why nothing happened', async () => {
  const page = await parlour.open('', { allow: NETWORK_ERRORS });
  await page.evaluate(() => localStorage.setItem('parlour/password', '"last year’s"'));
  await playTeaParty(page);
  await press(page, 'Close');
  await expect(page.getByRole('alert')).toHaveText('Making a room on this server needs its password.');
  expect(await page.evaluate(() => localStorage.getItem('parlour/password'))).toBeNull();
  await playTeaParty(page);
  await answer(page, PASSWORD);
  await expect(button(page, 'Spin')).toBeVisible();
});

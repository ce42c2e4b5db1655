import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { button, press, result } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, screens, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const longNames = [
  'Wilhelmina Wollstonecraf',
  'عبد الرحمن بن عبد العزيز',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  '欧阳娜娜欧阳娜娜欧阳娜娜',
  '👩‍👩‍👧‍👦👩‍👩‍👧‍👦 the family',
  '<b>x</b>',
  'Jo',
  'Bartholomew Featherstone',
];

type Size = keyof typeof screens;
let isDark = false;

/** Fits at each size, and passes axe. The theme changes from one screen to the next, as they share their colours. */
async function inspect(
  page: Page,
  name: string,
  { scrolls = true, sizes = ['laptop', 'landscape', 'phone'] as Size[] } = {},
) {
  isDark = !isDark;
  await page.emulateMedia({ colorScheme: isDark ? 'dark' : 'light' });
  for (const size of sizes) {
    await page.setViewportSize(screens[size]);
    await screenshot(page, `${name}-${size}`);
    await expectFits(page, { scrolls });
  }
  await expectAccessible(page);
}

async function inspectDialog(page: Page, name: string, ...path: (string | RegExp)[]) {
  await press(page, ...path);
  await expect(page.getByRole('dialog').locator('.dialog-body :is(button, p, li)').first()).toBeVisible();
  await inspect(page, name, { sizes: ['landscape', 'phone'] });
  await page.keyboard.press('Escape');
}

async function crowd(game: Parameters<typeof parlour.match>[0]) {
  const host = await parlour.api.createRoom(longNames[0], game);
  const guests = [];
  for (const name of [...longNames.slice(1), 'Watcher']) guests.push(await parlour.api.joinRoom(host.code, { name }));
  return { host, guests };
}

test('the ways in fit every screen and are accessible', async () => {
  const { host } = await crowd('tea-party');
  const page = await parlour.open('', { allow: NETWORK_ERRORS });
  await inspect(page, 'home', { sizes: ['tv', 'laptop', 'tablet', 'landscape', 'phone'] });
  await button(page, 'Play with friends').first().click();
  await inspectDialog(page, 'create');
  await inspectDialog(page, 'open-save', 'Load a saved game');

  await page.goto(`r/${host.code}`);
  await press(page, 'Join');
  await expect(page.getByRole('alert')).toHaveText('A name cannot be empty.');
  await inspect(page, 'join');
  await page.getByLabel('Your name').fill(longNames[0]);
  await press(page, 'Join');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('navigation')).toBeVisible();
  await inspect(page, 'home-again');

  await page.goto('r/ZZZZZ');
  await expect(page.getByRole('alert')).toBeVisible();
  await inspect(page, 'no-room');
});

test('the lobby and its dialogs fit eight long names and are accessible', async () => {
  const { host, guests } = await crowd('tea-party');
  await parlour.send(guests[0], { type: 'chat', text: 'مرحبا بالجميع!' }, { type: 'react', reaction: 'think' });
  await parlour.send(guests[1], { type: 'chat', text: 'W'.repeat(90) });
  await parlour.send(host, { type: 'chat', text: 'Ready when you are.' });
  const page = await parlour.enter(host);
  await inspect(page, 'lobby-full', { sizes: ['laptop', 'tablet', 'landscape', 'phone'] });
  await page.setViewportSize(screens.landscape);
  await press(page, 'Invite');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Copy link' })).toBeInViewport({ ratio: 1 });
  await inspectDialog(page, 'invite');
  await inspectDialog(page, 'chat', /^Chat/);
  await inspectDialog(page, 'games', 'Change game');
  await inspectDialog(page, 'settings', 'Menu', 'Settings');
  await inspectDialog(page, 'people', 'Menu', 'People');
  await inspectDialog(page, 'member', 'Menu', 'People', /^Manage.*WWW/);
  await inspectDialog(page, 'pass', 'Menu', 'People', 'Continue on another device');

  const [alone] = await parlour.lobby('connect-four', ['Ann']);
  await inspect(alone, 'lobby-empty');
  await inspectDialog(alone, 'add-player', 'Add a player here');
});

test('a match fits without scrolling and is accessible: waiting, finished and offline', async () => {
  const { host, guests } = await crowd('connect-four');
  const configure = { type: 'configure', settings: { turnSeconds: 300 } } as const;
  await parlour.send(host, configure, { type: 'arrange-seats', order: [1, 0] }, { type: 'load', text: '1212' });
  const page = await parlour.enter(host, { allow: NETWORK_ERRORS });
  await expect(button(page, 'Replace')).toBeVisible();
  await inspect(page, 'match', { scrolls: false });
  await inspectDialog(page, 'menu', 'Menu');
  await inspectDialog(page, 'hand-over', 'Replace');
  await inspectDialog(page, 'leave', 'Menu', 'Leave room');

  await parlour.send(host, { type: 'end-match' }, { type: 'load', text: '121212' });
  await press(page, 'Menu', 'Resign', 'Resign');
  await expect(result(page)).toContainText('wins');
  await inspect(page, 'result', { scrolls: false });
  await inspectDialog(page, 'scoreboard', 'Menu', 'Scoreboard');

  const watcher = await parlour.enter(guests[1], { allow: NETWORK_ERRORS });
  await parlour.send(host, { type: 'chat', text: 'Good game! Another?' });
  await expect(watcher.getByText('Good game!')).toBeVisible();
  await parlour.server.kill();
  await expect(watcher.getByRole('status')).toContainText('Reconnecting');
  await inspect(watcher, 'offline', { scrolls: false });
  await parlour.server.restart();
});

test('the TV view fits, with eight long names, and is accessible', async () => {
  const { host } = await crowd('tea-party');
  const tv = await parlour.open(`r/${host.code}/tv`);
  const whole = { scrolls: false, sizes: ['tablet', 'laptop', 'tv'] as Size[] };
  await expect(tv.getByRole('listitem')).toHaveCount(8);
  await inspect(tv, 'tv-lobby', whole);
  await parlour.send(host, { type: 'set-game', game: 'connect-four' }, { type: 'load', text: '121212' });
  await expect(tv.locator('.table > *')).toBeVisible();
  const page = await parlour.enter(host);
  await press(page, /^Column 1/);
  await expect(result(tv)).toBeVisible();
  await inspect(tv, 'tv-result', whole);
});

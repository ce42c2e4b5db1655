import type { BrowserContext, Locator, Page } from '@playwright/test';
import { test } from 'vitest';
import { button, createRoom, press, result } from './support/actions.ts';
import { screenshot } from './support/checks.ts';
import { expectReachable } from './support/legible.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { moveSteadyClock, stopSteadyClock } from './support/time.ts';

const parlour = useParlour();

async function overlaps(one: Locator, other: Locator) {
  const [a, b] = await Promise.all([one.boundingBox(), other.boundingBox()]);
  if (!a || !b) throw new Error('Both have to be on the screen.');
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

async function expectUsable(page: Page, name: string, part = page.locator('#app')) {
  await screenshot(page, `large-${name}`);
  await expectReachable(part);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('with text at 200 % on a small phone, every control of the frame can be reached', async () => {
  const [ann] = await parlour.lobby('connect-four', ['Annabelle']);
  for (const name of ['Benedict', 'Cat']) await parlour.api.joinRoom(ann.membership.code, { name });
  await parlour.send(ann.membership, { type: 'configure', settings: { turnSeconds: 300 } });
  await ann.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await expectUsable(ann, 'lobby');
  for (const panel of [[], ['People'], ['Settings']]) {
    await press(ann, 'Menu', ...panel);
    await expectUsable(ann, panel[0] ?? 'menu', ann.getByRole('dialog'));
    await ann.keyboard.press('Escape');
  }
  await parlour.send(ann.membership, { type: 'load', text: '4' });
  await expect(button(ann, 'Replace')).toBeVisible();
  await expectUsable(ann, 'match', ann.locator('.top-bar'));
  expect(await overlaps(ann.locator('.room-title'), ann.locator('.turn'))).toBe(false);
  await press(ann, 'Menu', 'Resign', 'Resign');
  await expect(result(ann)).toBeVisible();
  await expectUsable(ann, 'result', ann.locator('.top-bar'));
  expect(await overlaps(result(ann).getByRole('heading'), button(ann, 'Chat'))).toBe(false);
  await ann.getByRole('link', { name: 'Home' }).click();
  await expectUsable(ann, 'home');
});

test('a crowded lobby does not stretch the game’s card, and the TV lists those who watch', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann'], { screen: 'laptop' });
  for (const name of 'BCDEFGHIJKL') await parlour.api.joinRoom(ann.membership.code, { name });
  await expect(ann.getByRole('list', { name: 'Watching' }).getByRole('listitem')).toHaveCount(4);
  await screenshot(ann, 'crowded-lobby');
  expect((await ann.getByRole('region', { name: 'Game' }).boundingBox())?.height).toBeLessThan(400);
  await ann.goto(`r/${ann.membership.code}/tv`);
  await expect(ann.getByRole('complementary', { name: 'Queue' })).toHaveText(/^Watching: I, J, K,? and L$/);
});

test('in forced colours a switch shows its state', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  await ann.emulateMedia({ forcedColors: 'active' });
  await press(ann, 'Menu', 'Settings');
  const picture = (name: string) => ann.getByRole('switch', { name }).locator('.switch-track').screenshot();
  expect((await picture('Chat')).equals(await picture('Lock the room'))).toBe(false);
  await screenshot(ann, 'forced-settings');
});

test('correcting the device’s clock does not move the countdown', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann'], { prepare: stopSteadyClock });
  await parlour.send(ann.membership, { type: 'configure', settings: { turnSeconds: 3600 } }, { type: 'start' });
  await moveSteadyClock(ann, 1500);
  await expect(ann.getByRole('timer')).toHaveText('59:59');

  // Node's own header has the real time, and this server's clock stands still.
  const date = new Date(await parlour.passTime(1500)).toUTCString();
  await ann.route('**/healthz', (route) => route.fulfill({ headers: { date } }));
  const checked = ann.waitForResponse('**/healthz');
  await ann.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() - 20 * 60_000;
    dispatchEvent(new Event('pageshow'));
  });
  await checked;

  for (const left of ['59:58', '59:57']) {
    await moveSteadyClock(ann, 1000);
    await expect(ann.getByRole('timer')).toHaveText(left);
  }
});

test('with storage blocked the player is warned, and the seat survives a reload', async () => {
  const prepare = (context: BrowserContext) =>
    context.addInitScript(() => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
  const page = await parlour.open('', { prepare });
  await createRoom(page, 'Ann');
  await expect(page.getByRole('alert')).toContainText('This browser keeps nothing.');
  await page.reload();
  await press(page, 'Menu');
  await expect(page.getByRole('dialog')).toContainText('closing this tab loses your place');
});

test('where the wake lock is granted only from a tap, the next tap asks for it', async () => {
  const prepare = (context: BrowserContext) =>
    context.addInitScript(() => {
      if (!isSecureContext) return;
      const request = async () => {
        if (window.event?.type !== 'click') throw new DOMException('No gesture', 'NotAllowedError');
        document.documentElement.toggleAttribute('data-awake');
        return { released: false, release() {} };
      };
      Object.assign(navigator.wakeLock, { request });
    });
  const [ann] = await parlour.match('tea-party', ['Ann'], { prepare });
  await press(ann, 'Menu', 'Close');
  await expect(ann.locator('html')).toHaveAttribute('data-awake');
});

test('Back closes a dialog and stays in the room; with none open, it leaves at the first press', async () => {
  const page = await parlour.open();
  await createRoom(page, 'Ann');
  await press(page, 'Menu', 'People');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Menu', 'Close', 'Invite', 'Close');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Parlour' })).toBeVisible();
});

test('a chat bubble covers neither the countdown nor Rematch, and a TV shows all of a long message', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  const tv = await parlour.open(`r/${ann.membership.code}/tv`, { screen: 'laptop' });
  await parlour.send(ann.membership, { type: 'configure', settings: { turnSeconds: 300 } }, { type: 'start' });
  await expect(tv.getByRole('timer')).toBeVisible();
  const text = 'More tea, anyone? '.repeat(16).trim();
  const bubble = (page: Page) => page.locator('.bubbles .chat-line').last();
  for (const screen of [screens.laptop, screens.phone]) {
    await ann.setViewportSize(screen);
    await parlour.send(ann.membership, { type: 'chat', text: `${text} ${screen.width}` });
    await expect(bubble(ann)).toContainText(String(screen.width));
    expect(await overlaps(bubble(ann), ann.locator('.top-bar'))).toBe(false);
  }
  await screenshot(ann, 'bubble');
  await screenshot(tv, 'bubble-tv');
  await expect(bubble(tv)).toBeInViewport({ ratio: 1 });
  expect(await bubble(tv).evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
});

test('reopening Continue on another device shows the same link, which still works', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  const link = ann.getByRole('textbox', { name: 'Link' });
  await press(ann, 'Menu', 'People', 'Continue on another device');
  const first = await link.inputValue();
  await press(ann, 'Close', 'Menu', 'People', 'Continue on another device');
  await expect(link).toHaveValue(first);
  await expect(button(await parlour.open(first), 'Start')).toBeVisible();
  await press(ann, 'Cancel this link and make a new one');
  await expect(link).not.toHaveValue(first);
});

test('a bot’s move keeps the bot’s name after its seat is taken back', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  const ben = await parlour.api.joinRoom(ann.membership.code, { name: 'Ben' });
  const toBot = { type: 'give-seat', seat: 0, to: { bot: { kind: 'perfect' } } } as const;
  await parlour.send(ann.membership, { type: 'arrange-seats', order: [1, 0] }, { type: 'start' }, toBot);
  await expect(button(ann, 'Spin')).toBeEnabled();
  await parlour.send(ben, { type: 'reclaim-seat', seat: 0 });
  await expect(ann.locator('.tp-places')).toContainText('Ben');
  await expect(ann.locator('.tp-news p')).toHaveText('Perfect bot needs a plate for the sandwich.');
});

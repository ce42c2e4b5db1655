import type { BrowserContext, Page } from '@playwright/test';
import { test } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { connectPlayer } from '../support/player.ts';
import { button, createRoom, joinAs, pickGame, pieces, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour, type DeviceOptions } from './support/parlour.ts';
import { passTimeUntil } from './support/time.ts';

const parlour = useParlour();

const rows = (page: Page) => page.getByRole('navigation', { name: 'Your games' }).getByRole('link');
const lookAgain = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Ann's seat, and then the others'. With `moves`, a match of Connect Four that has got so far. */
async function roomWith(game: GameId, names: string[], moves?: string) {
  const members = [await parlour.api.createRoom('Ann', game)];
  for (const name of names) members.push(await parlour.api.joinRoom(members[0].code, { name }));
  if (moves !== undefined) await parlour.send(members[0], moves ? { type: 'load', text: moves } : { type: 'start' });
  return members;
}

function homeWith(seats: Membership[], options: DeviceOptions = {}, at = Date.now()) {
  const visits = seats.map((membership) => ({ membership, game: 'quest', name: 'Ann', tv: false, at }));
  const prepare = (context: BrowserContext) =>
    context.addInitScript((text) => location.host && (localStorage['parlour/visits'] ??= text), JSON.stringify(visits));
  return parlour.open('', { ...options, prepare });
}

test('the list puts your turn first, follows the games without entering them, and drops dead rooms', async () => {
  const [won] = await roomWith('connect-four', ['Cy'], '1212121');
  await parlour.passTime(1000);
  const [slow, ben] = await roomWith('connect-four', ['Ben'], '443');
  await parlour.passTime(1000);
  const [lobby] = await roomWith('tea-party', ['Di', 'Ed', 'Flo', 'Gus']);
  const page = await homeWith([won, slow, { ...lobby, code: 'BCDFG', member: 'gone' }, lobby]);
  await expect(rows(page)).toHaveText([
    /Tea Party.*With Di and 3 others.*Not started/,
    /Ben’s turn/,
    /With Cy.*You won/,
  ]);

  const player = await connectPlayer(parlour.server.url, ben);
  await player.move();
  await passTimeUntil(page, expect(rows(page).first()).toHaveText(/Connect Four.*With Ben.*Your turn · now/));
  const shown = player.heard.flatMap(([name, room]) => (name === 'room' ? [room.members[0].online] : []));
  expect(shown).not.toContain(true);
  player.close();

  await press(page, 'Put away Connect Four');
  await page.reload();
  await expect(rows(page)).toHaveText([/Your turn/, /Not started/]);
  await parlour.send(won, { type: 'rematch' });
  await parlour.send(lobby, { type: 'leave' });
  await lookAgain(page);
  await expect(rows(page)).toHaveText([/Your turn/, /Cy’s turn/]);
  await rows(page).first().click();
  await expect(page.locator('.turn')).toHaveText('Your turn');
});

test('a long list fits a phone and a laptop, in light and dark', async () => {
  const rooms = await Promise.all([
    roomWith('connect-four', ['Ben'], '44352261'),
    roomWith('quest', ['Wolfeschlegelsteinhausen', 'Di'], ''),
    roomWith('tea-party', ['Di', 'Ed', 'Flo', 'Gus'], ''),
    roomWith('connect-four', ['Cy'], '1212121'),
    roomWith('quest', []),
  ]);
  for (const options of [{ screen: 'phone' }, { screen: 'laptop', dark: true }] as const) {
    const page = await homeWith(
      rooms.map(([ann]) => ann),
      options,
    );
    await expect(rows(page)).toHaveText([/Your turn/, /Your turn/, /Your turn/]);
    await expectFits(page, { scrolls: true });
    await expectAccessible(page);
    await screenshot(page, `your-games-${options.screen}`);
    await press(page, 'Show all 5');
    await expect(rows(page)).toHaveCount(5);
  }
});

test('seats come back from cookies when storage is cleared, and two tabs are still two people', async () => {
  const page = await parlour.open();
  const context = page.context();
  await createRoom(page, 'Ann');
  const link = page.url();
  const second = await context.newPage();
  await second.goto(link);
  await joinAs(second, 'Ben');
  await expect
    .poll(async () => (await context.cookies()).map(({ path }) => path))
    .toEqual(['/api/browser', '/api/browser']);
  await second.close();
  await page.evaluate(() => localStorage.clear());
  await page.close();

  const later = await context.newPage();
  await later.goto(link);
  await expect(button(later, /^Continue as/)).toHaveText(['Continue as Ben', 'Continue as Ann']);
  await later.evaluate(() => localStorage.clear());
  await later.goto('');
  await rows(later).filter({ hasText: 'As Ann' }).click();
  await expect(button(later, 'Start')).toBeVisible();
});

test('one link moves every room to a new phone, once', async () => {
  const [[first], [second, ben]] = await Promise.all([roomWith('quest', []), roomWith('connect-four', ['Ben'], '44')]);
  const old = await homeWith([first, second, ben]);
  await press(old, 'This device', 'Continue on another device');
  const { pathname, hash } = new URL(await old.getByLabel('Link', { exact: true }).inputValue());
  await expectAccessible(old);
  await screenshot(old, 'move-offer');
  expect(pathname).toBe('/transfer');

  const phone = await parlour.open(`move${hash}`, { dark: true });
  await expect(button(phone, 'Bring 3 games here')).toBeVisible();
  await screenshot(phone, 'move-page');
  await press(phone, 'Bring 3 games here');
  await expect(rows(phone)).toHaveCount(3);
  expect([new URL(phone.url()).hash, (await phone.context().cookies()).length]).toEqual(['', 3]);
  await rows(phone).filter({ hasText: 'Your turn' }).click();
  await expect(phone.locator('.turn')).toHaveText('Your turn');

  const late = await parlour.open('', { allow: NETWORK_ERRORS });
  await late.getByLabel('Room code').fill(`My games: ${parlour.server.url}${pathname}${hash}.`);
  await press(late, 'Join', 'Bring 3 games here');
  await expect(late.getByRole('alert')).toContainText('has been used');
  await late.goto(`move${hash.slice(0, 20)}`);
  await expect(late.getByRole('alert')).toContainText('Part of this link is missing');
});

test('games against the computer are announced, reload into their seats, and join the list', async () => {
  const page = await parlour.open();
  const spoken = page.getByRole('log', { name: 'Announcements' });
  await button(page, 'Play the computer').first().click();
  await press(page, /^Duckling/, /^Column 4/);
  await expect(spoken).toContainText(/Duckling bot. dropped Black/);
  await page.reload();
  await expect(pieces(page)).toHaveCount(2);
  await page.getByRole('link', { name: 'Home' }).click();
  await pickGame(page, 'Tea Party');
  await press(page, 'Spin');
  await expect(spoken).toContainText(/needs a plate for the sandwich\..*0 of 7 pieces/);
  await page.reload();
  await expect(page.locator('.tp-wheel')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(rows(page)).toHaveText([/Tea Party/, /Connect Four/]);
});

test('a room is still listed after the device’s date has jumped by years', async () => {
  const page = await homeWith(await roomWith('quest', []), {}, 0);
  await expect(rows(page)).toHaveText([/Only you/]);
});

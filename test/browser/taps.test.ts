import type { Locator, Page } from '@playwright/test';
import { test } from 'vitest';
import { button, column, pieces, players, press, result } from './support/actions.ts';
import { expectFits, screenshot } from './support/checks.ts';
import { boxOf, CENTIMETRE, fingerOn, gapBetween } from './support/finger.ts';
import { flakyNetwork } from './support/network.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { everyScene, saveOf } from './support/quest-saves.ts';
import { holdShortTimers, passTime } from './support/time.ts';

const parlour = useParlour();

/** Taps, waits for `effect`, and taps close by a quarter of a second after the first. */
async function doubleTap(control: Locator, effect: () => Promise<unknown>) {
  const page = control.page();
  await control.hover();
  const { tap } = await fingerOn(control, 8);
  await holdShortTimers(page);
  await tap();
  await effect();
  await passTime(page, 250);
  await page.evaluate(() => {
    const acted = (event: Event) => (event.target as Element).closest('a, button:not([aria-disabled=true])');
    addEventListener('click', (event) => acted(event) && console.error('The second tap acted.'), { once: true });
  });
  await tap();
  await passTime(page, 1000);
}

test('a double tap on Allow asks for no takeback', async () => {
  const [ann, ben] = await parlour.lobby('connect-four', ['Ann', 'Ben']);
  await parlour.send(ann.membership, { type: 'load', text: '445' });
  await press(ann, 'Undo');
  await doubleTap(button(ben, 'Allow'), () => expect(pieces(ben)).toHaveCount(2));
  await expect(button(ann, 'Allow')).toHaveCount(0);
});

test('a double tap on an opponent plays no move', async () => {
  const page = await parlour.open();
  await button(page, 'Play the computer').first().click();
  await doubleTap(button(page, /^Duckling/), () => expect(column(page, 4)).toBeEnabled());
  await expect(pieces(page)).toHaveCount(0);
});

test('a double tap in a dialog neither closes it, makes a host nor locks the room', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  await parlour.api.joinRoom(ann.membership.code, { name: 'Ben' });
  await doubleTap(button(ann, 'Menu'), () => expect(button(ann, 'People')).toBeVisible());
  await press(ann, 'People');
  await doubleTap(button(ann, /^Manage .?Ben/), () => expect(button(ann, 'Make host')).toBeVisible());
  await doubleTap(button(ann, 'Remove from the room'), () => expect(button(ann, 'Remove')).toBeVisible());
  await expect(button(ann, 'Remove and lock the room')).toBeVisible();
  expect(await parlour.api.preview(ann.membership.code)).toMatchObject({ hostName: 'Ann', locked: false });
});

test('a double tap on a freed seat does not free the one that has moved up', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  for (const name of ['Bob', 'Cy']) await parlour.api.joinRoom(ann.membership.code, { name });
  await expect(players(ann)).toHaveCount(3);
  await doubleTap(button(ann, /Free the seat of .?Bob/), () => expect(players(ann)).toHaveText(['Ann', 'Cy']));
  await press(ann, /Free the seat of .?Cy/);
  await expect(players(ann)).toHaveText(['Ann']);
});

/** Ann and Kit on one tablet. */
async function sharing(game: 'tea-party' | 'connect-four' | 'quest', text: string) {
  const [page] = await parlour.lobby(game, ['Ann'], { screen: 'tablet', touch: true });
  await parlour.send(page.membership, { type: 'add-seat', name: 'Kit' }, { type: 'load', text });
  await page.locator('.table > *').first().waitFor();
  return Object.assign(page, { saved: () => parlour.api.save(page.membership) });
}

const bothPlayers = 'Player 1: Ann\nPlayer 2: Kit';
const connectFour = (moves: string) => `Game: Connect Four\n${bothPlayers}\nMoves: ${moves}`;
const teaParty = (turn: string) => `Game: Tea Party\n${bothPlayers}\nHand 1: 0 1 4\nHand 2: 1 2\nTurn: ${turn}`;
const spinFor = (page: Page, name: string) => button(page, new RegExp(`^Spin for .?${name}`));
const mouse = (page: Page) => button(page, 'Give it to the mouse');
const placeOf = (page: Page, seat: number) => page.locator('.tp-place').nth(seat);

test('a column that is tapped from before the turn takes the first tap of it', async () => {
  const [ann, ben] = await parlour.lobby('connect-four', ['Ann', 'Ben'], { screen: 'tablet', touch: true });
  await parlour.send(ann.membership, { type: 'load', text: '12121' });
  const finger = await fingerOn(column(ann, 1), CENTIMETRE);
  await holdShortTimers(ann);
  await finger.drum(5);
  await finger.tap();
  await column(ben, 2).tap();
  await expect(pieces(ann)).toHaveCount(6);
  await expect(column(ann, 1)).toBeEnabled();
  await passTime(ann, 150);
  await finger.tap();
  await expect(result(ben)).toContainText(/Ann.? wins/);
});

test('three quick taps on Undo go back three times', async () => {
  const page = await sharing('connect-four', connectFour('44556'));
  const finger = await fingerOn(button(page, 'Undo'), 15);
  await holdShortTimers(page);
  for (const left of [4, 3, 2]) {
    await finger.tap();
    await expect(pieces(page)).toHaveCount(left);
    await passTime(page, 250);
    await expect(button(page, 'Undo')).toBeEnabled();
  }
});

test('taps on Undo count while the first is unanswered, and stop at the empty board', async () => {
  const network = flakyNetwork();
  const [page] = await parlour.lobby('connect-four', ['Ann'], { touch: true, prepare: network.prepare });
  await parlour.send(page.membership, { type: 'add-seat', name: 'Kit' }, { type: 'load', text: connectFour('44556') });
  await expect(pieces(page)).toHaveCount(5);
  await holdShortTimers(page);
  for (const left of [2, 0]) {
    const finger = await fingerOn(button(page, 'Undo'), 15);
    const deliver = network.delayAnswers();
    for (let taps = 0; taps < 3; taps++) await finger.tap();
    deliver();
    await expect(pieces(page)).toHaveCount(left);
  }
  await passTime(page, 1000);
  await press(page, 'Redo');
  await expect(pieces(page)).toHaveCount(1);
});

test('a double tap on a shared board plays one move', async () => {
  const page = await sharing('connect-four', connectFour('44'));
  await doubleTap(column(page, 3), () =>
    expect(column(page, 3))
      .toHaveAccessibleName(/Red/)
      .then(() => expect(column(page, 3)).toBeEnabled()),
  );
  expect(await page.saved()).toMatch(/^Moves: 4 4 3$/m);
});

test('a double tap on a shared Quest casts one vote', async () => {
  const page = await sharing('quest', saveOf(everyScene(2, 'Ann').fork, ['Ann', 'Kit']));
  const party = page.getByRole('list', { name: 'Party' });
  await doubleTap(button(page, /^Left/), () => expect(party).toContainText(/Ann\W* Left/));
  await expect(party).toContainText(/Kit\W* thinking/);
});

test('the answers to a takeback come where no control was, and move none', async () => {
  const [ann, ben] = await parlour.lobby('connect-four', ['Ann', 'Ben']);
  await parlour.send(ann.membership, { type: 'load', text: '4455' });
  const boxes = () => Promise.all([ben.locator('.c4-columns'), button(ben, 'Undo'), button(ben, 'Redo')].map(boxOf));
  for (const [name, size] of Object.entries(screens)) {
    await ben.setViewportSize(size);
    const before = await boxes();
    await press(ann, 'Undo');
    const allow = await boxOf(button(ben, 'Allow'));
    await screenshot(ben, `takeback-${name}`);
    expect(await boxes()).toEqual(before);
    for (const box of before) expect(gapBetween(box, allow)).toBeGreaterThan(0);
    await press(ben, 'Decline');
    await expect(button(ben, 'Allow')).toBeHidden();
  }
});

test('a child who drums on their own place spins each of their turns, and none of the parent’s', async () => {
  const page = await sharing('tea-party', teaParty('player 1 to spin'));
  const child = await fingerOn(spinFor(page, 'Kit'), CENTIMETRE);
  await holdShortTimers(page);
  const expectTurn = async (name: string, news: string) => {
    await expect(page.locator('.tp-news p')).toHaveText(news);
    await expect(spinFor(page, name)).toBeEnabled();
    await passTime(page, 600);
  };
  async function parentSpins(news: string) {
    const before = await page.saved();
    await child.drum(7);
    expect(await page.saved()).toBe(before);
    await (await fingerOn(spinFor(page, 'Ann'), 0)).tap();
    await expectTurn('Kit', news);
  }
  await parlour.seed(1);

  await parentSpins('Ann already has the napkin.');
  await child.tap();
  await button(page, 'Give up the napkin').waitFor();
  await passTime(page, 600);
  await press(page, 'Give up the napkin', 'Give it to the mouse');
  await expectTurn('Ann', 'Kit gives the mouse the napkin.');

  await parentSpins('Ann gets the cream and sugar!');
  await child.tap();
  await expectTurn('Ann', 'Kit gets the cream and sugar!');

  await parentSpins('Ann already has the napkin.');
  await child.tap();
  await expectTurn('Ann', 'Kit needs a plate for the fruit.');
});

test('drumming on a shared wheel or on either place gives no piece away', async () => {
  const page = await sharing('tea-party', teaParty('player 1 to discard'));
  const before = await page.saved();
  await holdShortTimers(page);
  for (const part of [page.locator('.tp-wheel'), placeOf(page, 0), placeOf(page, 1)]) {
    await (await fingerOn(part, 2 * CENTIMETRE)).drum(12);
  }
  expect(await page.saved()).toBe(before);
});

test.each([
  ['alone', 1, '.tp-wheel'],
  ['on a shared device', 2, '.tp-places'],
])('a piece is given up %s away from what spins, on every screen', async (_, seats, spinner) => {
  const [page] = await parlour.lobby('tea-party', ['Ann']);
  const text = teaParty('player 1 to discard').replace('0 1 4', '0 1 2 3 4 5');
  const other =
    seats > 1 ? ({ type: 'add-seat', name: 'Kit' } as const) : ({ type: 'add-bot', bot: { kind: 'perfect' } } as const);
  await parlour.send(page.membership, other, { type: 'load', text });
  await press(page, 'Give up the napkin');
  for (const [name, size] of Object.entries(screens)) {
    await page.setViewportSize(size);
    await screenshot(page, `picker-${seats}-${name}`);
    await expectFits(page);
    const spins = await boxOf(page.locator(spinner));
    expect(gapBetween(spins, await boxOf(page.locator('.tp-picker')))).toBeGreaterThan(0);
    expect(gapBetween(spins, await boxOf(mouse(page)))).toBeGreaterThan(2 * CENTIMETRE);
    expect(await page.locator('.tp-picker').evaluate((picker) => picker.scrollHeight - picker.clientHeight)).toBe(0);
  }
  expect(await parlour.api.save(page.membership)).toContain('to discard');
  await mouse(page).click();
  await expect(placeOf(page, 0).getByRole('img', { name: /^5 of 7/ })).toBeVisible();
});

test.each(['phone', 'landscape', 'tablet'] as const)(
  'a late tap on Pick the lock is no vote at the fork on a %s, and a prompt vote counts',
  async (screen) => {
    const [ann, ben] = await parlour.lobby('quest', ['Ann', 'Ben'], { screen, touch: true });
    await parlour.send(ann.membership, { type: 'load', text: saveOf(everyScene(2, 'Ann').lock, ['Ann', 'Ben']) });
    const lock = await boxOf(button(ben, /^Pick the lock/));
    const finger = await fingerOn(button(ben, /^Pick the lock/), lock.height / 2);
    await screenshot(ben, `quest-lock-${screen}`);
    await holdShortTimers(ben);
    await press(ann, /^Pick the lock/);
    await expect(button(ann, /^Left/)).toBeVisible();
    await expect(button(ben, /^Left/)).toBeEnabled();
    await passTime(ben, 600);
    await screenshot(ben, `quest-fork-${screen}`);
    expect(gapBetween(lock, await boxOf(button(ben, /^Left/)))).toBeGreaterThan(0);
    await finger.drum(6);
    await expect(ben.getByRole('button', { pressed: true })).toHaveCount(0);
    await (await fingerOn(button(ben, /^Right/), 10)).tap();
    await expect(ann.getByRole('list', { name: 'Party' })).toContainText(/Ben\W* Right/);
  },
);

test('a deliberate tap elsewhere on what has just appeared acts at once', async () => {
  const [page] = await parlour.lobby('tea-party', ['Ann']);
  await holdShortTimers(page);
  await press(page, 'Menu');
  await expect(button(page, 'Leave room')).toBeVisible();
  await passTime(page, 50);
  await press(page, 'Leave room');
  await expect(page.getByRole('heading', { name: 'Leave this room?' })).toBeVisible();
});

test('two friends who tap the only choice together both see it happen', async () => {
  const network = flakyNetwork();
  const host = await parlour.api.createRoom('Ann', 'quest');
  const guest = await parlour.api.joinRoom(host.code, { name: 'Ben' });
  await parlour.send(host, { type: 'load', text: saveOf(everyScene(2, 'Ann').town, ['Ann', 'Ben']) });
  const [ann, ben] = await Promise.all([parlour.enter(host), parlour.enter(guest, network)]);
  await expect(button(ben, /^Count your gold/)).toBeEnabled();
  const deliver = network.delayAnswers();
  await press(ann, /^Count your gold/);
  await expect(button(ann, /^Attack/)).toBeVisible();
  await press(ben, /^Count your gold/);
  deliver();
  await expect(button(ben, /^Attack/)).toBeEnabled();
  expect(await ben.getByRole('alert').count()).toBe(0);
});

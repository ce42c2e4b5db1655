import type { BrowserContext, Page } from '@playwright/test';
import { test } from 'vitest';
import { button, dropPieces, openHistory, pickGame, players, press, turn } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const queue = (page: Page) => page.getByRole('complementary', { name: 'Queue' });
const watching = (page: Page) => page.getByRole('list', { name: 'Watching' }).locator('.name');
const person = (page: Page, name: string) => page.getByRole('dialog').getByRole('listitem').filter({ hasText: name });

async function giveName(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('people change their own names and their guests’, and the home page follows', async () => {
  const [ann, ben] = await parlour.lobby('tea-party', ['Ann', 'Ben']);
  await press(ben, 'Add a player here');
  await giveName(ben, 'Kit');
  await press(ben, 'Menu', 'People', 'Change name');
  await giveName(ben, 'Benji');
  await press(ben, 'Menu', 'People');
  await expect(button(ben, /^Manage/)).toHaveCount(2);
  await press(ben, /^Manage .Kit/, 'Change name');
  await giveName(ben, 'Kitty');
  await expect(players(ann)).toHaveText(['Ann', 'Benji', 'Kitty']);
  await press(ben, 'Menu', 'People', /^Manage .Kitty/, 'Remove from the room', 'Remove', 'Close');
  await expect(players(ann)).toHaveText(['Ann', 'Benji']);
  await ann.getByRole('link', { name: 'Home' }).click();
  await expect(ann.getByRole('navigation')).toContainText('Benji');
});

test('with Winner stays on, each loser joins a queue that the table and the TV show, also from one phone', async () => {
  const [ann] = await parlour.lobby('connect-four', ['Ann']);
  const { code } = ann.membership;
  const settings = { winnerStays: true };
  await parlour.send(ann.membership, { type: 'add-seat', name: 'Kit' }, { type: 'configure', settings });
  const cat = await parlour.enter(await parlour.api.joinRoom(code, { name: 'Cat' }));
  await press(cat, 'Add a player here');
  await giveName(cat, 'Dan');
  const tv = await parlour.open(`r/${code}/tv`, { screen: 'laptop' });
  await expect(queue(tv)).toHaveText('Next to play: Cat and Dan');
  await screenshot(tv, 'queue-tv');
  await screenshot(cat, 'queue-lobby');
  await press(ann, 'Start');
  for (const [page, loser, next] of [
    [ann, 'Kit', 'Dan and Kit'],
    [ann, 'Ann', 'Kit and Ann'],
    [cat, 'Cat', 'Ann and Cat'],
  ] as const) {
    await press(page, 'Menu', 'Resign');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^Resign( for .${loser}.)?$`) })
      .click();
    await press(ann, 'Rematch');
    for (const screen of [ann, cat, tv]) await expect(queue(screen)).toHaveText(`Next to play: ${next}`);
  }
  await screenshot(ann, 'queue-table');
  await expectFits(ann);
});

test('people on one phone outlast a game with fewer seats', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann', 'Ben']);
  await parlour.send(ann.membership, { type: 'add-seat', name: 'Kit' }, { type: 'add-seat', name: 'Lou' });
  await press(ann, 'Change game', /^Connect Four/);
  await expect(watching(ann)).toHaveText(['Kit', 'Lou']);
  await press(ann, /^Free the seat of .Ben/);
  await button(ann, 'Give a seat').nth(1).click();
  await expect(players(ann)).toHaveText(['Ann', 'Lou']);
  await press(ann, 'Change game', /^Tea Party/);
  await expect(players(ann)).toHaveText(['Ann', 'Lou', 'Kit', 'Ben']);
});

test('a rematch seats the watcher in place of an opponent who has left', async () => {
  const [ann, ben, cat] = await parlour.match('connect-four', ['Ann', 'Ben', 'Cat']);
  await expect(queue(ann)).toHaveText('Watching: Cat');
  await press(ben, 'Menu', 'Leave room', 'Leave room');
  await press(ann, 'Rematch');
  await expect(turn(cat)).toHaveText('Your turn');
});

test('a save goes by names; where they differ, the host sees who takes which place and can change it', async () => {
  const saver = await parlour.api.createRoom('Ben', 'connect-four');
  await parlour.send(saver, { type: 'add-seat', name: 'Ann' }, { type: 'load', text: '44' });
  const text = await parlour.api.save(saver);
  const [ann] = await parlour.lobby('connect-four', ['Ann', 'Ben', 'Cat']);
  async function load(file: string) {
    await openHistory(ann);
    await press(ann, 'Load a saved game');
    await ann.getByLabel('Or paste its text').fill(file);
    await press(ann, 'Load');
  }
  await load(text);
  await expect(ann.locator('.table').locator(players(ann))).toHaveText(['Ben', 'Ann']);

  await load(text.replace('Ben', 'Zed'));
  await expect(ann.getByLabel('In place of Zed').locator(':checked')).toHaveText('Ben');
  await ann.getByLabel('In place of Zed').selectOption('Ann');
  await expect(ann.getByLabel('In place of Ann').locator(':checked')).toHaveText('Ben');
  await ann.getByLabel('In place of Ann').selectOption('Cat');
  await screenshot(ann, 'places');
  await expectAccessible(ann);
  await press(ann, 'End this match and load it');
  await expect(players(ann)).toHaveText(['Ann', 'Cat']);
});

test('a seat is kept for a player who seems to be online, until they have another', async () => {
  const [ann, ben, cat] = await parlour.match('connect-four', ['Ann', 'Ben', 'Cat']);
  await parlour.send(ann.membership, { type: 'configure', settings: { winnerStays: true } });
  await press(ann, 'Menu', 'People', /^Manage .Ben/, 'Hand over the seat');
  await expect(ann.getByRole('switch', { name: 'Keep it for them' })).toBeChecked();
  await screenshot(ann, 'hand-over-keep');
  await press(ann, 'Cat');
  await expect(button(ben, 'Take my seat back')).toBeVisible();
  await press(ann, 'Menu', 'Resign', 'Resign', 'Rematch');
  await dropPieces([cat, ben], '44');
  await expect(button(ben, 'Take my seat back')).toHaveCount(0);
});

test('a TV opened on a member’s device goes with them, and the host is told of the others', async () => {
  const [ann, mal] = await parlour.lobby('tea-party', ['Ann', 'Mal'], { allow: NETWORK_ERRORS });
  const { code } = ann.membership;
  await parlour.api.joinRoom(code, { tv: true });
  const tab = await mal.context().newPage();
  await tab.goto(`r/${code}/tv`);
  await press(ann, 'Menu', 'People');
  await expect(person(ann, 'TV 2')).toContainText(/on .Mal.’s device/);
  await screenshot(ann, 'people-tvs');
  await press(ann, /^Manage .Mal/, 'Remove from the room');
  await expect(ann.getByRole('dialog')).toContainText(/Going with them: TV 2\.Still showing .*: TV\./);
  await press(ann, 'Remove and lock the room');
  await expect(tab.locator('h1')).toHaveText('You are out of this room');

  await press(ann, 'Close', 'Invite');
  const opening = ann.context().waitForEvent('page');
  await ann.getByRole('link', { name: 'Open the TV view' }).click();
  await expect(players(await opening)).toHaveText(['Ann']);
});

test('a fault of the server’s is shown, and the request is not repeated', async () => {
  const error = { code: 'internal', message: 'The server hit a fault of its own. Nothing was changed.' };
  let asked = 0;
  const prepare = (context: BrowserContext) =>
    context.route('**/api/rooms', (route) => (asked++, route.fulfill({ status: 500, json: { error } })));
  const page = await parlour.open('', { prepare, allow: NETWORK_ERRORS });
  await pickGame(page, 'The Quest for Chegg', 'Play alone');
  await expect(page.getByRole('alert')).toHaveText(error.message);
  expect(asked).toBe(1);
});

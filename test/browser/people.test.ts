import { test } from 'vitest';
import { button, dropPieces, joinAs, pieces, players, press, result, turn } from './support/actions.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';

const parlour = useParlour();

test('a code is understood however it is typed or pasted, and a wrong one is explained', async () => {
  const { code } = await parlour.api.createRoom('Ann', 'tea-party');
  const page = await parlour.open('', { allow: NETWORK_ERRORS });
  const lower = code.toLowerCase();
  async function submit(text: string) {
    await page.getByLabel('Room code').fill(text);
    await page.keyboard.press('Enter');
  }
  await submit('zzzzz');
  await expect(page.getByRole('alert')).toContainText('There is no room with that code');
  await submit('../..');
  await expect(page.getByRole('alert')).toContainText('Type the letters');

  const ways = [`${lower.slice(0, 2)}-${lower.slice(2)}`, `${code[0]} ${lower.slice(1)} `, `“${lower}”`];
  for (const text of [...ways, `${parlour.server.url}/r/${code}`]) {
    await submit(text);
    await expect(page).toHaveURL(`r/${code}`);
    await page.goBack();
  }
  await page.goForward();
  await joinAs(page, 'O’Neill ');
  await expect(players(page)).toHaveText(['Ann', 'O’Neill']);
});

test('names that look alike are told apart, and any name stays text', async () => {
  const { code } = await parlour.api.createRoom('שרה', 'tea-party');
  for (const name of ['Ann', 'a\u200bnn', '<b>x</b>', '__proto__']) await parlour.api.joinRoom(code, { name });
  const page = await parlour.open(`r/${code}`, { allow: NETWORK_ERRORS });
  await page.getByLabel('Your name').fill('\u001b[31mRed');
  await press(page, 'Join');
  await expect(page.getByRole('alert')).toHaveText('A name cannot hold line breaks or control characters.');
  await joinAs(page, 'ANN');
  await expect(players(page)).toHaveText(['שרה', 'Ann', 'ann 2', '<b>x</b>', '__proto__', 'ANN 3']);
  await expect(turn(page)).toHaveText('Waiting for שרה to start');
  await expect(turn(page).locator('bdi')).toHaveText('שרה');
});

test('the host hands a missing player’s seat to a bot or a watcher, and the player takes it back', async () => {
  const [ann, ben, cat] = await parlour.match('connect-four', ['Ann', 'Ben', 'Cat']);
  await dropPieces([ann], '4');
  await ben.goto('about:blank');
  await press(ann, 'Replace', 'A bot', /^Duckling/);
  await expect(pieces(ann)).toHaveCount(2);
  await press(ann, 'Menu', 'People', /^Hand over the seat of .Duckling/, 'Cat');
  await dropPieces([ann, cat], '12', 2);

  await ben.goBack();
  await press(ben, 'Take my seat back');
  await dropPieces([ann, ben], '67', 4);
  await expect(cat.getByText('Watching', { exact: true })).toBeVisible();
});

test('a player carries on from another device, by a link that works once', async () => {
  const [ann, ben] = await parlour.match('connect-four', ['Ann', 'Ben']);
  await press(ann, 'Menu', 'People', 'Continue on another device');
  const link = await ann.getByRole('textbox', { name: 'Link' }).inputValue();
  await ann.context().close();
  const tablet = await parlour.open(link);
  await dropPieces([tablet], '4');
  await expect(tablet).toHaveURL(`r/${ann.membership.code}`);

  await ben.context().close();
  const borrowed = await parlour.open(link, { allow: NETWORK_ERRORS });
  await expect(borrowed.getByRole('alert')).toContainText('has been used or has run out');
});

test('a stranger is removed and locked out, as a TV is, and the host’s role can be passed on', async () => {
  const [ann, ben, stranger] = await parlour.lobby('tea-party', ['Ann', 'Ben', 'Mal'], { allow: NETWORK_ERRORS });
  await press(ann, 'Menu', 'People', /^Manage .Mal/, 'Remove from the room', 'Remove and lock the room');
  await expect(stranger.locator('h1')).toHaveText('You are out of this room');
  await expect(parlour.api.save(stranger.membership)).rejects.toMatchObject({ code: 'unauthorized' });
  await press(stranger, 'Try again');
  await stranger.getByLabel('Your name').fill('Mal');
  await press(stranger, 'Join');
  await expect(stranger.getByRole('alert')).toContainText('This room is locked');
  await stranger.getByRole('link', { name: 'Use this screen as the TV' }).click();
  await expect(stranger.getByRole('heading')).toHaveText('Could not join');

  await press(ann, /^Manage .Ben/, 'Make host', 'Close');
  await expect(button(ben, 'Start')).toBeVisible();
  await press(ann, 'Menu', 'Leave room', 'Leave room');
  await expect(players(ben)).toHaveText(['Ben']);
  await expect(ann.getByRole('heading', { name: 'Parlour' })).toBeVisible();
  await expect(ann.getByRole('navigation')).toHaveCount(0);
});

test('a room is made, played and left by keyboard alone, with focus never lost and every turn announced', async () => {
  const page = await parlour.open('', { screen: 'laptop' });
  const focused = page.locator(':focus');
  async function activate(name: string | RegExp) {
    const target = button(page, name).last();
    await expect(target).toBeEnabled();
    while (!(await target.evaluate((element) => element.matches(':focus')))) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(focused).toHaveCount(1);
  }
  async function type(field: string, text: string) {
    await expect(page.getByLabel(field)).toBeFocused();
    await page.keyboard.type(`${text}\n`);
  }

  await activate(/^The Quest/);
  await activate('Play with friends');
  await type('Your name', 'Ann');
  await expect(button(page, 'Start')).toBeFocused();
  await activate('Change game');
  await activate(/^Connect Four/);
  await expect(button(page, 'Change game')).toBeFocused();
  await activate('Add a player here');
  await type('Their name', 'Kit');
  await expect(button(page, 'Add a player here')).toBeFocused();
  await activate('Start');

  const spoken = page.getByRole('log', { name: 'Announcements' });
  for (const [ply, key] of [...'1212121'].entries()) {
    await expect(spoken.locator('p').last()).toHaveText(ply % 2 ? /Your turn, .Kit/ : /Your turn, .Ann/);
    await expect(focused).toHaveAccessibleName(/^Column/);
    await expect(focused).toBeEnabled();
    await page.keyboard.press(key);
  }
  await expect(result(page)).toContainText('Ann wins');
  await expect(spoken).toContainText(/dropped Red in column 1, row 4\..Ann. wins\./);

  await activate('Rematch');
  await expect(focused).toHaveAccessibleName(/^Column/);
  await activate('Menu');
  await activate('People');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
});

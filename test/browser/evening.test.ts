import type { BrowserContext } from '@playwright/test';
import { test } from 'vitest';
import {
  button,
  column,
  createRoom,
  dropPieces,
  joinAs,
  pieces,
  players,
  press,
  result,
  turn,
} from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

test('one code lasts the evening: seats, a TV, a takeback, winner stays on, a review, the score, another game', async () => {
  const ann = await parlour.open();
  await createRoom(ann, 'Ann');
  await press(ann, 'Invite');
  const link = await ann.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(ann, 'Close', 'Menu', 'Settings');
  await ann.getByRole('switch', { name: 'Winner stays on' }).click();
  await press(ann, 'Close');

  const [tv, ben, cat] = await Promise.all([`${link}/tv`, link, link].map((path) => parlour.open(path)));
  await joinAs(ben, 'Ben');
  await joinAs(cat, 'Cat');
  await press(ann, /^Move .Ben. up/);
  await expect(players(tv)).toHaveText(['Ben', 'Ann']);
  await tv.reload();
  await expect(players(tv)).toHaveCount(2);
  await expect(ann.getByRole('list', { name: 'Watching' }).locator('.name')).toHaveText(['Cat', 'TV']);

  await press(ann, 'Start');
  await dropPieces([ben, ann], '1212127');
  await press(ben, 'Undo');
  await press(ann, 'Allow');
  await expect(pieces(tv)).toHaveCount(6);
  await dropPieces([ben], '1', 6);
  await expect(result(tv)).toHaveText('Ben wins');

  // The reader of a review stays in the room, and the link to it holds no code.
  await cat.getByRole('link', { name: 'Review' }).click();
  await expect(cat).toHaveURL('review/connect-four/1212121?match=1');
  await press(ann, 'Rematch');
  await cat.getByRole('link', { name: 'Your turn' }).click();
  await expect(players(cat)).toHaveText(['Cat', 'Ben']);
  await press(cat, 'Menu', 'Resign', 'Resign', 'Menu', 'Scoreboard');
  await expect(cat.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveText([
    'PlayerWonPlayed',
    'Ben22',
    'Ann01',
    'Cat01',
  ]);
  await expect(cat.getByRole('link', { name: 'Review match 1' })).toHaveAttribute('href', /\/1212121\?match=1$/);

  await press(ann, 'New game', /^Tea Party/, 'Add a bot');
  await expect(players(tv)).toHaveText(['Cat', 'Ben', 'Ann', 'Perfect bot']);
  await ann.getByRole('link', { name: 'Home' }).click();
  await ann.getByRole('link', { name: /^Tea Party/ }).click();
  await expect(button(ann, 'Start')).toBeVisible();
}, 120_000);

test('chat and reactions reach the room, are kept for a reload, and can be turned off', async () => {
  const [ann, ben] = await parlour.lobby('tea-party', ['Ann', 'Ben']);
  await press(ann, 'Chat');
  await ann.getByRole('textbox', { name: 'Message' }).fill('<i>Hello</i>');
  await press(ann, 'Send');
  await expect(ben.getByText('<i>Hello</i>')).toBeVisible();
  await expect(ann.getByRole('textbox', { name: 'Message' })).toHaveValue('');
  await press(ann, 'Bravo');
  await expect(ben.getByRole('img', { name: 'Bravo' })).toBeVisible();

  await ben.reload();
  await press(ben, 'Chat, 1 unread');
  await expect(ben.locator('.chat-line')).toHaveText(['Ann <i>Hello</i>', 'Ann']);
  await press(ann, 'Menu', 'Settings');
  await ann.getByRole('switch', { name: 'Chat' }).click();
  await expect(ben.getByRole('dialog')).toContainText('The host has turned chat off.');
});

/** Notes what the page asks of the device, in `data-asked` on the root element. */
async function watchDevice(context: BrowserContext) {
  await context.grantPermissions(['notifications']);
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    const note = (what: string) => {
      const { dataset } = document.documentElement;
      dataset.asked = `${dataset.asked ?? ''} ${what}`;
      return Promise.resolve({ release: () => note('sleep') });
    };
    Object.assign(navigator, { vibrate: () => note('vibrate') });
    Object.assign(navigator.wakeLock, { request: () => note('awake') });
    Object.assign(OscillatorNode.prototype, { start: () => note('sound'), stop() {} });
    Object.assign(ServiceWorkerRegistration.prototype, { showNotification: note });
  });
}

test('a turn brings a sound, a vibration, a title and a notification, and mute is remembered', async () => {
  const [ann, ben] = await parlour.match('connect-four', ['Ann', 'Ben'], { prepare: watchDevice });
  const asked = ben.locator('html');
  await expect(asked).toHaveAttribute('data-asked', ' awake');
  await press(ben, 'Menu', 'Settings');
  await ben.getByRole('switch', { name: 'Notifications' }).click();
  await expect(ben.getByRole('switch', { name: 'Notifications' })).toBeChecked();
  await ben.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await column(ann, 4).click();
  await expect(ben).toHaveTitle(/^● Your turn/);
  await expect(asked).toHaveAttribute('data-asked', /sound vibrate.* Your turn/);

  await ben.getByRole('switch', { name: 'Sound and vibration' }).click();
  await ben.reload();
  await dropPieces([ben, ann], '44', 1);
  await expect(turn(ben)).toHaveText('Your turn');
  await press(ann, 'Menu', 'End match', 'End match');
  await expect(asked).toHaveAttribute('data-asked', ' awake sleep');
  await expect(ben).toHaveTitle(/^Connect Four/);
});

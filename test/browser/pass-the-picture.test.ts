import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { it } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { button, players, press, result } from './support/actions.ts';
import { expectAccessible, expectFits } from './support/checks.ts';
import { speaking } from './support/languages.ts';
import { expectReachable } from './support/legible.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { passTimeUntil } from './support/time.ts';

const parlour = useParlour();
const GAME = 'pass-the-picture';
const [PAPER, BLACK, RED] = ['255,253,247', '43,32,36', '226,61,50'];

const pad = (page: Page) => page.getByRole('img', { name: 'Your drawing' });
const pagesOf = (page: Page) => page.getByRole('list', { name: 'Pages' }).getByRole('listitem');

async function write(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await press(page, 'Done');
}

/** A stroke across the middle of the paper. */
async function strike(page: Page) {
  const { x, y, width, height } = (await pad(page).boundingBox())!;
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + height / 2);
  await page.mouse.up();
}

const middleOf = (canvas: HTMLCanvasElement) =>
  canvas
    .getContext('2d')!
    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
    .data.slice(0, 3)
    .join();
const expectInk = (drawing: Locator, ink: string) => expect.poll(() => drawing.evaluate(middleOf)).toBe(ink);

/** Ann has a page, and two others who never connect have seats. */
async function annAlone(options = {}) {
  const host = await parlour.api.createRoom('Ann', GAME);
  const others = [
    await parlour.api.joinRoom(host.code, { name: 'Bo' }),
    await parlour.api.joinRoom(host.code, { name: 'Cy' }),
  ];
  await parlour.send(
    host,
    { type: 'set-options', options: { picturesOnly: true, pace: 'untimed' } },
    { type: 'start' },
  );
  return { ann: await parlour.enter(host, options), others };
}

it('passes three books round, reveals them with stars, and downloads one', async () => {
  // A slow page may ask for a drawing whose book has just been shut.
  const pages = await parlour.lobby(GAME, ['Ann', 'Bo', 'Cy'], { allow: /status of 403/ });
  const [ann, bo, cy] = pages;
  await parlour.send(ann.membership, { type: 'set-options', options: { pace: 'untimed' } }, { type: 'start' });
  const offer = cy.getByRole('group', { name: 'Phrases to pick from' }).getByRole('button').first();
  await expect(offer).toHaveText('A castle in the clouds');
  await offer.click();
  await write(ann, '<b>A red line</b>');
  await write(bo, 'Something rude');

  await expect(bo.getByRole('main')).toContainText('<b>A red line</b>');
  await expect(ann.getByRole('main')).toContainText('A castle in the clouds');
  await press(bo, 'Red');
  await expectFits(bo);
  await expectAccessible(bo);
  for (const page of pages) {
    await strike(page);
    await press(page, 'Done');
  }

  await expectInk(cy.getByRole('img', { name: 'The drawing to describe' }), RED);
  for (const page of pages) await write(page, 'A worm');

  await expect(pagesOf(cy)).toHaveCount(1);
  await press(ann, 'Turn the page');
  await expectInk(cy.getByRole('img', { name: /A drawing by .?Bo/ }), RED);
  await expect(button(bo, /Star the page by .?Bo/)).toHaveCount(0);
  await press(cy, /Star the page by .?Bo/);
  await expect(bo.getByRole('img', { name: '1 star' })).toBeVisible();
  await expectAccessible(cy);
  await press(ann, 'Turn the page', 'See the whole book', 'Next book', 'Close the book');

  await expect(cy.getByRole('main')).toContainText('Something rude');
  await expect(button(cy, /Hide page|Turn the page/)).toHaveCount(0);
  await press(ann, 'Hide page 1');
  await expect(pagesOf(cy)).toHaveText([/The host has hidden this page/]);
  for (const [page, last] of [
    [bo, 'Next book'],
    [cy, 'Count the stars'],
  ] as const) {
    for (const shown of [2, 3]) {
      await press(page, 'Turn the page');
      await expect(pagesOf(page)).toHaveCount(shown);
    }
    await press(page, 'See the whole book', last, 'Close the book');
  }
  await expect(result(ann)).toContainText('Bo wins');

  const [download] = await Promise.all([ann.waitForEvent('download'), press(ann, 'Download this book')]);
  const picture = readFileSync(await download.path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1960]);

  const other = await parlour.api.createRoom('Ann', GAME);
  for (const name of ['Bo', 'Cy']) await parlour.api.joinRoom(other.code, { name });
  // Older save files name drawings that they do not hold.
  const saved = readFileSync('test/fixtures/saves/v1/pass-the-picture.txt', 'utf8').replace(
    '1@1',
    `att-${'0'.repeat(24)}`,
  );
  await parlour.send(other, { type: 'load', text: saved });
  const loaded = await parlour.enter(other, { allow: NETWORK_ERRORS });
  await expect(pagesOf(loaded)).toHaveText([/A campfire/, /This drawing cannot be shown here/, /2@2/]);

  const home = await parlour.open();
  await press(home, 'Load a saved game');
  await home.getByLabel('Or paste its text').fill(saved);
  await press(home, 'Load');
  await expect(home.getByRole('alert')).toContainText('Gather them here');
  await expect(players(home)).toHaveCount(1);
});

it('queues a second person on one device, and says why they get no seat', async () => {
  const [ann] = await parlour.lobby(GAME, ['Ann']);
  await press(ann, 'Menu', 'People', 'Add a player here');
  await ann.getByLabel('Their name').fill('Kit');
  await press(ann, 'Add player');
  await expect(ann.getByRole('list', { name: 'Watching' })).toContainText(/Kit.*needs their own device/);
  await expect(button(ann, 'Give a seat')).toHaveCount(0);
  const tv = await parlour.open(`r/${ann.membership.code}/tv`);
  await expect(tv.getByRole('complementary', { name: 'Queue' })).toHaveText('Watching: Kit');
});

it('passes on a picked phrase in its reader’s language, though its page was opened again', async () => {
  const { device, say } = await speaking('fr');
  const host = await parlour.api.createRoom('Ann', GAME);
  const join = async (name: string) => parlour.enter(await parlour.api.joinRoom(host.code, { name }));
  const [ann, bo, cy] = [await parlour.enter(host, device), await join('Bo'), await join('Cy')];
  await parlour.send(host, { type: 'set-options', options: { pace: 'untimed' } }, { type: 'start' });
  await ann
    .getByRole('group', { name: say('Phrases to pick from') })
    .getByRole('button')
    .first()
    .click();
  await press(ann, say('Change my page'));
  await expect(ann.getByRole('textbox')).toHaveValue('Une mamie à moto');
  await press(ann, say('Done'));
  for (const page of [bo, cy]) await write(page, 'A worm');
  await expect(bo.getByRole('heading', { name: 'Draw this' })).toBeVisible();
  await expect(bo.locator('.pp-phrase')).toHaveText('A grandma on a motorbike');
});

it('erases, undoes, and keeps a drawing through a reload and on another device', async () => {
  const { ann } = await annAlone();
  await strike(ann);
  await press(ann, 'Eraser', 'Very thick line');
  await strike(ann);
  await expectInk(pad(ann), PAPER);
  await press(ann, 'Undo');
  for (const keys of [{ key: 'Z' }, { key: 'ئ', code: 'KeyZ' }]) {
    await strike(ann);
    await expectInk(pad(ann), PAPER);
    await ann.dispatchEvent('body', 'keydown', { ctrlKey: true, ...keys });
    await expectInk(pad(ann), BLACK);
  }
  await ann.reload();
  await expectInk(pad(ann), BLACK);

  const elsewhere = await parlour.enter(ann.membership);
  await passTimeUntil(ann, expectInk(pad(elsewhere), BLACK));
});

it('hands in what has been drawn when the host ends the round', async () => {
  const { ann, others } = await annAlone();
  const [bo] = await Promise.all(others.map((member) => parlour.enter(member)));
  await strike(ann);
  await press(ann, 'More choices', 'End the round for everyone');
  await expect(ann.getByRole('dialog', { name: 'End the round?' })).toContainText(/Still working: .?Ann.+Bo.+Cy/);
  await press(ann, 'End the round for everyone');
  const { code, token } = ann.membership;
  await expect
    .poll(async () => JSON.stringify(await parlour.api.summarise([{ code, token }])))
    .toMatch(/"closing".*"draft"/);
  await parlour.passTime(4000 + limits.lagMs);
  await expectInk(bo.getByRole('img', { name: 'The drawing to remember' }), BLACK);
  await press(bo, 'Got it');
  await expect(bo.getByRole('heading', { name: 'Draw it from memory' })).toBeVisible();
  await expectInk(pad(bo), PAPER);
});

it('names those who are still working before a host who has finished ends the round', async () => {
  const [ann, bo] = await parlour.match('pass-the-picture', ['Ann', 'Bo', 'Cy']);
  await press(ann, 'More choices', 'Leave this page empty', 'End the round');
  await expect(ann.getByRole('dialog')).toContainText(/Still working: .?Bo.? and .?Cy.?\./);
  await press(bo, 'More choices', 'Leave this page empty');
  await expect(ann.getByRole('dialog')).toContainText(/Still working: .?Cy.?\./);
  await press(ann, 'Cancel');
  await expect(bo.getByRole('heading', { name: 'Handed in!' })).toBeVisible();
});

it('says that the page is nearly full, and then takes no more ink', async () => {
  const { ann } = await annAlone();
  await pad(ann).hover();
  await ann.mouse.down();
  const scribble = (canvas: Element, points: number) => {
    const { x, y } = canvas.getBoundingClientRect();
    for (let point = 0; point < points; point++) {
      const event = new PointerEvent('pointermove', { pointerId: 1, clientX: x + 9 * (point % 2), clientY: y });
      canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: performance.now() + 20 * (point + 1) }));
    }
  };
  await pad(ann).evaluate(scribble, 22_000);
  await ann.mouse.up();
  await expect(ann.getByText('The page is nearly full.')).toBeVisible();
  await ann.mouse.down();
  await pad(ann).evaluate(scribble, 4000);
  await ann.mouse.up();
  await expect(ann.getByText('The page is full.')).toBeVisible();
  await press(ann, 'Done');
  await expect(ann.getByRole('heading', { name: 'Handed in!' })).toBeVisible();
});

it('lets someone take part by writing, with text at 200 %', async () => {
  const { ann } = await annAlone();
  await ann.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectReachable(ann.getByRole('main'));
  await press(ann, 'More choices', 'Take part by writing');
  await expect(ann.getByRole('dialog')).toContainText('A drawing that you have not handed in is lost');
  await press(ann, 'Cancel');
  await expect(pad(ann)).toBeVisible();
  await press(ann, 'More choices', 'Take part by writing', 'Switch to writing');
  await expect(ann.getByRole('heading', { name: 'Start your book' })).toBeVisible();
  await expectReachable(ann.getByRole('main'));
});

import type { Page } from '@playwright/test';
import { describe, it } from 'vitest';
import { DISCARD_MS, RESULT_MS, SPIN_MS } from '../../client/web/games/tea-party/timing.ts';
import { pauseBefore } from '../../server/rooms/intents/bot-turns.ts';
import { itemNames } from '../../shared/games/tea-party/items.ts';
import { gameOf } from '../support/games.ts';
import { expectAccessible, expectFits, expectUncut, screenshot } from './support/checks.ts';
import { expectLegible } from './support/legible.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { savedMatch } from './support/saved-match.ts';

const parlour = useParlour();
const names = [
  ...['Ada', 'Bartholomew Fitzgerald', 'Wilhelmina Montgomery', 'محمد عبد الرحمن'],
  ...['Grandmother Josephine', 'WWWWWWWWWWWWWWWWWWWW', '王小明王小明王小明', 'Maximiliana Wolfgang'],
];

const spin = (page: Page) => page.getByRole('button', { name: 'Spin' });
const giveUp = (page: Page, item = '') => page.getByRole('button', { name: `Give up the ${item}` });
const mouse = (page: Page) => page.getByRole('button', { name: 'Give it to the mouse' });
const news = (page: Page) => page.locator('.tp-news p');
const settings = (page: Page) => page.getByRole('img', { name: 'of 7 pieces' });

function resumed(hands: string[], turn = 'player 1 to spin') {
  const lines = [...hands.map((hand, seat) => `Hand ${seat + 1}: ${hand}`), `Turn: ${turn}`];
  return savedMatch(parlour, 'tea-party', { names: names.slice(0, hands.length), lines });
}

/** Notes all that the page says, to the eye or to a screen reader, whenever it changes under a turning wheel. */
function listenWhileTurning() {
  const heard: string[] = [];
  const isTurning = () => document.querySelector('.tp-face')?.getAnimations().length;
  const labels = () => [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
  new MutationObserver(() => {
    if (isTurning()) heard.push([document.title, document.body.textContent, ...labels()].join('\n'));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  return heard;
}

/** The slot whose middle is highest is the one under the pointer. */
function slotAtTop() {
  const middle = (slot: Element) => slot.querySelector('svg')?.getBoundingClientRect().top ?? Infinity;
  const [top] = [...document.querySelectorAll('[data-slot]')].sort((a, b) => middle(a) - middle(b));
  return Number(top.getAttribute('data-slot'));
}

describe('Tea Party in the browser', () => {
  it('is played to a winner by four people, each on their own device and turn', async () => {
    const { open } = await resumed(['0 1 2 4 5', '0 2 3 5 6', '0 1 3 4 6', '0 1 2 3 6']);
    const devices = [{ touch: true }, { dark: true }, { screen: 'landscape' }, { screen: 'laptop' }] as const;
    const pages = await Promise.all(devices.map((device, seat) => open(seat, device)));
    await parlour.seed(274);
    await expect(spin(pages[1])).toBeDisabled();

    await spin(pages[0]).tap();
    await expect(news(pages[1])).toHaveText('Ada gets the cream and sugar!');
    await spin(pages[1]).click();
    await expect(news(pages[2])).toHaveText(`${names[1]} already has the tea cup.`);
    for (const control of [spin(pages[2]), giveUp(pages[2], 'dessert'), mouse(pages[2])]) await control.click();
    await expect(news(pages[3])).toHaveText(`${names[2]} gives the mouse the dessert.`);
    await spin(pages[3]).click();
    await expect(news(pages[0])).toHaveText(`${names[3]} already has the tea cup.`);
    await spin(pages[0]).tap();

    for (const [seat, page] of pages.entries()) {
      await expect(page.getByRole('region', { name: 'Result' })).toContainText('Ada wins');
      for (const [place, count] of [7, 5, 4, 5].entries()) {
        await expect(settings(page).nth(place)).toHaveAccessibleName(new RegExp(`^${count} of 7`));
      }
      await screenshot(page, `tea-party-won-${seat}`);
      await expectFits(page);
    }
    await expectAccessible(pages[1]);
  });

  it("stops the wheel on the server's slot on every device, and says nothing of it before", async () => {
    const { open } = await resumed(['plate', 'nothing']);
    const pages = await Promise.all([open(0, { motion: true }), open(1, { motion: true })]);
    const heard = await Promise.all(pages.map((page) => page.evaluateHandle(listenWhileTurning)));
    await pages[0].keyboard.press('Enter');
    for (const [seat, page] of pages.entries()) {
      await expect(news(page)).toHaveText('Ada gets the sandwich!');
      expect(await page.evaluate(slotAtTop)).toBe(itemNames.indexOf('SANDWICH'));
      const said = await heard[seat].jsonValue();
      expect(said.length).toBeGreaterThan(0);
      expect(said.filter((text) => /gets|already|mouse|2 of 7/.test(text))).toEqual([]);
    }
  });

  it('shows a spin and its result within 2.5 s, and bots wait for that', () => {
    const pauseAfter = (type: string) =>
      pauseBefore({ seat: 0, match: { events: [{ type }] } }, { game: gameOf('tea-party') });
    expect(SPIN_MS + RESULT_MS).toBeLessThanOrEqual(pauseAfter('spun'));
    expect(pauseAfter('spun')).toBeLessThanOrEqual(2500);
    expect(DISCARD_MS).toBeLessThanOrEqual(pauseAfter('discarded'));
  });

  it('shows why the plate is locked, keeps focus, and fits eight long names on every screen', async () => {
    const hands = ['0 1 2 3 4 6', '0 2', '1 3', 'nothing', '0 1 2 3 5', '0 4 5 6', '2', '1 2 3'];
    const page = await (await resumed(hands, 'player 1 to discard')).open(0);
    const plate = page.getByRole('button', { name: 'The plate is locked' });
    await expect(plate).toBeDisabled();
    await expect(plate).toHaveAccessibleDescription('The plate stays: there is food on it.');
    await expectAccessible(page);
    for (const [name, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      await screenshot(page, `tea-party-discard-${name}`);
      await expectFits(page);
      await expectLegible(page.locator('.tp-table'));
    }
    await plate.press('Enter');
    await page.keyboard.down('Enter');
    await giveUp(page, 'napkin').focus();
    // Down again without having come up: the key is being held.
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(mouse(page)).toBeDisabled();
    await giveUp(page, 'tea cup').press('Enter');
    await expect(page.getByRole('group', { name: 'Give up the tea cup?' })).toBeVisible();
    await mouse(page).press('Enter');
    await expect(settings(page).first()).toHaveAccessibleName(
      '5 of 7 pieces: plate, napkin, cream and sugar, sandwich, and dessert',
    );
    await expect(spin(page)).toBeFocused();
  });

  it('pictures whose turn it is on a shared tablet, whose keyboard spins for whoever is next', async () => {
    const [page] = await parlour.lobby('tea-party', ['Ada'], { screen: 'tablet' });
    const text =
      'Game: Tea Party\nPlayer 1: Ada\nPlayer 2: Kit\nHand 1: nothing\nHand 2: 1 2\nTurn: player 2 to discard';
    await parlour.send(page.membership, { type: 'add-seat', name: 'Kit' }, { type: 'load', text });
    const faceIn = (selector: string) => page.locator(`${selector} .avatar`).innerHTML();
    await expect(page.getByRole('group', { name: /Kit.?, which piece/ })).toBeVisible();
    expect(await faceIn('.tp-picker')).toBe(await faceIn('.tp-place:nth-child(2)'));
    await screenshot(page, 'tea-party-shared-picker');
    await giveUp(page, 'napkin').click();
    await mouse(page).click();
    await expect(spin(page).first()).toBeEnabled();
    await expect(spin(page).last()).toBeDisabled();
    expect(await faceIn('.tp-hub')).toBe(await faceIn('.tp-place:nth-child(1)'));
    await expectAccessible(page);
    for (const [name, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      await screenshot(page, `tea-party-shared-${name}`);
      await expectFits(page);
    }
    await spin(page).last().press('Enter');
    await expect(news(page)).toHaveText('Ada needs a plate for the sandwich.');
    await expect(spin(page).last()).toBeEnabled();
  });

  it('leaves room on a phone for the number that tells one bot from another', async () => {
    const hands = [1, 2, 3].map((seat) => `Hand ${seat}: nothing`);
    const bots = [{ kind: 'perfect' as const }, { kind: 'perfect' as const }];
    const lines = [...hands, 'Turn: player 3 to spin'];
    const page = await (await savedMatch(parlour, 'tea-party', { names: ['Ada'], bots, lines })).open(0);
    await expect(news(page)).toHaveText('Perfect bot 2 needs a plate for the sandwich.');
    await expectUncut(page.locator('.tp-table .name'));
  });

  it('gives the exact odds on request, and what they assume', async () => {
    const page = await (await resumed(['nothing', 'nothing', 'nothing'])).open(0, { dark: true });
    await page.getByRole('button', { name: 'Odds' }).click();
    await expect(page.getByRole('cell')).toHaveText(['35.2', '34.5%', '35.2', '33.3%', '35.2', '32.2%']);
    await expect(page.getByRole('dialog')).toContainText('makes the best discards');
    await expectAccessible(page);
    await screenshot(page, 'tea-party-odds');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Odds' })).toBeFocused();
  });
});

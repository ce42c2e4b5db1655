import type { Page } from '@playwright/test';
import { beforeAll, describe, test } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { button } from './support/actions.ts';
import { expectFits, screenshot } from './support/checks.ts';
import { speaking } from './support/languages.ts';
import { expectWordsWhole } from './support/legible.ts';
import { expect, useParlour } from './support/parlour.ts';
import { everyScene, saveOf } from './support/quest-saves.ts';

const parlour = useParlour();
const names = ['Wilhelmina', 'عبد الرحمن', '欧阳娜娜', 'Jo'];

async function gather(game: GameId) {
  const host = await parlour.api.createRoom(names[0], game);
  for (const name of names.slice(1)) await parlour.api.joinRoom(host.code, { name });
  return host;
}

describe.each(['de', 'ar', 'lengthened'])('at 360 px in %s', (language) => {
  let { say, device } = {} as Awaited<ReturnType<typeof speaking>>;
  beforeAll(async () => void ({ say, device } = await speaking(language)));

  /** Looks once `ready` is on the page. */
  async function inspect(page: Page, name: string, ready: string, scrolls = true) {
    await expect(page.locator(ready).filter({ visible: true }).first()).toBeVisible();
    await screenshot(page, `${language}-${name}`);
    await expectFits(page, { scrolls });
    await expectWordsWhole(page.locator('body'));
  }

  /** Presses the buttons that have these labels in English. */
  async function press(page: Page, ...labels: string[]) {
    for (const label of labels) {
      const within = (await page.getByRole('dialog').count()) > 0 ? page.getByRole('dialog') : page;
      await within
        .getByRole('button', { name: say(label), exact: true })
        .first()
        .click();
      await page.getByRole('dialog').waitFor();
    }
  }

  async function inspectDialog(page: Page, name: string, ...labels: string[]) {
    await press(page, ...labels);
    await inspect(page, name, '.dialog-body :is(button, p, li)');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  test('the ways in and the study pages fit', async () => {
    const page = await parlour.open('', device);
    await inspect(page, 'home', '.game-card');
    await inspectDialog(page, 'opponents', 'Play the computer');
    await inspectDialog(page, 'open-save', 'Load a saved game');
    await page.goto(`r/${(await gather('quest')).code}`);
    await inspect(page, 'join', 'form');
    for (const path of ['analysis', 'puzzles', 'review/connect-four/1212121']) {
      await page.goto(path);
      await inspect(page, path.split('/')[0], '.c4-board');
    }
  });

  test('the lobby and its dialogs fit', async () => {
    const page = await parlour.enter(await gather('connect-four'), device);
    await inspect(page, 'lobby', '.lobby');
    await inspectDialog(page, 'invite', 'Invite');
    await inspectDialog(page, 'games', 'Change game');
    await inspectDialog(page, 'menu', 'Menu');
    await inspectDialog(page, 'settings', 'Menu', 'Settings');
    await inspectDialog(page, 'people', 'Menu', 'People');
    await inspectDialog(page, 'tournament-setup', 'Tournament');
  });

  test('a match, its result, the TV and a tournament fit', async () => {
    const host = await gather('connect-four');
    await parlour.send(host, { type: 'load', text: '121212' });
    const page = await parlour.enter(host, device);
    await inspect(page, 'connect-four', '.c4-board', false);
    await page.locator('.c4-columns button').first().click();
    await inspect(page, 'result', '.result', false);
    await inspectDialog(page, 'scoreboard', 'Menu', 'Scoreboard');
    const tv = await parlour.open(`r/${host.code}/tv`, { ...device, screen: 'laptop' });
    await inspect(tv, 'tv', '.c4-board', false);

    await parlour.send(host, { type: 'start-tournament', format: 'knockout' });
    await expect(button(page, say('Standings'))).toBeVisible();
    await inspect(page, 'tournament-table', '.c4-board', false);
    await button(page, say('Standings')).click();
    await inspect(page, 'tournament', '.bracket');

    await inspect(tv, 'wall', '.wall-card', false);
    await expect(tv.locator('header .turn')).toBeInViewport({ ratio: 1 });
    const widths = (all: Element[]) => all.map((name) => name.clientWidth);
    // A name stretched along its row would sit at the far end, if its script runs the other way.
    expect(Math.max(...(await tv.locator('.wall-names .name').evaluateAll(widths)))).toBeLessThan(260);
  });

  test.each([
    ['tea-party', '.tp-wheel'],
    ['pass-the-picture', '.table textarea, .table input'],
    ['quest', '.q-choices'],
  ] as const)('the table and the rules of %s fit', async (game, ready) => {
    const host = await gather(game);
    const fight = () => ({ type: 'load' as const, text: saveOf(everyScene(4, names[0]).guard, names) });
    await parlour.send(host, game === 'quest' ? fight() : { type: 'start' });
    const page = await parlour.enter(host, device);
    await inspect(page, game, ready, false);
    await inspectDialog(page, `${game}-rules`, 'Menu', 'How to play');
  });
});

test('the title and a whole code fit 320 px in German with text at 150 %', async () => {
  const page = await parlour.open('', { locale: 'de' });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  const [title, box] = [page.getByRole('heading', { level: 1 }), page.getByRole('textbox')];
  await box.fill('WMWMW');
  await screenshot(page, 'de-home-large');
  await expectFits(page, { scrolls: true });
  await expectWordsWhole(page.locator('.home-head'));
  expect(await title.evaluate((h1) => h1.clientHeight / parseFloat(getComputedStyle(h1).fontSize))).toBeLessThan(1.5);
  expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});

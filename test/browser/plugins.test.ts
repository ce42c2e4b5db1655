import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { it } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { examplePath, SEALED_NOTES, sealedNotesPath } from '../support/plugins.ts';
import { gameCard, pickGame } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour({ PARLOUR_GAMES: `${examplePath},${dirname(sealedNotesPath)}` });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();

it('lists a plug-in on the home page, and plays it against its bot', async () => {
  // The page picks its bot's seed, which this bot does not use.
  const page = await parlour.open();
  await expect(gameCard(page, 'Noughts <b>& Co')).toBeVisible();
  await pickGame(page, 'High Card');
  await screenshot(page, 'plugin-home');
  await button(page, 'Thrifty bot').click();
  for (let left = 5; left > 0; left--) {
    await expect(page.getByRole('button', { name: /^Bid/ })).toHaveCount(left);
    await button(page, /^Bid/).click();
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Thrifty bot wins');
  await screenshot(page, 'plugin-result');
});

it('shows each phone its own hand, and a TV none', async () => {
  const bots = [1, 2, 3].map((seed) => ({ kind: 'random', seed }));
  const [ann, bo] = await parlour.match('high-card' as GameId, ['Ann', 'Wilhelmina Montgomery'], { bots });
  const tv = await parlour.open(`r/${ann.membership.code}/tv`, { screen: 'tv', dark: true });
  for (const page of [ann, bo]) await button(page, /^Bid/).click();
  await expect(tv.getByRole('list', { name: 'Latest events' })).toContainText(
    /Random bot 2. takes 2\. The bids were 5, 7, 20, 25, 23\./,
  );
  await expect(tv.locator('.table')).not.toContainText(/You bid|Your hand/);
  await expect(ann.getByRole('list', { name: 'Your hand' }).getByRole('listitem')).toHaveText(['10', '13', '22', '24']);
  await screenshot(ann, 'plugin-phone');
  await screenshot(tv, 'plugin-tv');
  await expectFits(ann);
  await expectAccessible(ann);
});

it('makes forms of the options and of a checked move', async () => {
  const [ann, bo] = await parlour.lobby(SEALED_NOTES, ['Ann', 'Bo'], { dark: true });
  await ann.getByLabel('Rounds').fill('1');
  await ann.getByLabel('Whispers').check();
  await expect(bo.locator('.plugin-options')).toHaveText('Rounds1HeroWitchWhispersYes');
  await screenshot(ann, 'plugin-options');
  await expectAccessible(ann);
  await button(ann, 'Start').click();
  await bo.getByLabel('Text').fill('   ');
  await button(bo, 'Seal').click();
  await expect(bo.getByRole('alert')).toHaveText('Fill this in.');
  await bo.getByLabel('Text').fill('Hello there');
  await screenshot(bo, 'plugin-form');
  await button(bo, 'Seal').click();
  await expect(bo.getByRole('region', { name: 'On the table' })).toContainText('Hello there');
  await expect(bo.getByText('Waiting for the players').first()).toBeVisible();
  await expect(button(bo, /^Open$/)).toBeHidden();
  await button(ann, /^Open$/).click();
  await expect(bo.getByRole('region', { name: 'Result' })).toBeVisible();
});

it('lays out boards, rows and nested fields, as text', async () => {
  const [ann] = await parlour.match('noughts' as GameId, ['Ann'], {
    bots: [{ kind: 'random', seed: 1 }],
    screen: 'laptop',
  });
  await button(ann, 'b2, empty, play here').click();
  await expect(ann.locator('.plugin-rows tbody tr')).toHaveCount(2);
  await expect(button(ann, 'b2, X')).toBeVisible();
  await expect(ann.getByText('<img src=x> stays text')).toBeVisible();
  await expect(ann.getByText('Marks so far')).toBeVisible();
  await screenshot(ann, 'plugin-laptop');
  await expectAccessible(ann);
});

it("draws a game's own screen, and the generic one once that throws", async () => {
  const options = { bots: [{ kind: 'random', seed: 1 }], allow: /gives up/ };
  const [ann] = await parlour.match('own-screen' as GameId, ['Ann'], options);
  const bids = ann.locator('.plugin-own button');
  await bids.first().click();
  await expect(bids).toHaveCount(4);
  await bids.first().click();
  await expect(ann.getByRole('button', { name: /^Bid/ })).toHaveCount(3);
});

it('uses the translations that a plug-in brings, and its own words for the rest', async () => {
  const options = { locale: 'pt-PT', bots: [{ kind: 'random', seed: 1 }], allow: /gives up/ };
  const home = await parlour.open('', options);
  await expect(button(home, 'Tela Própria')).toBeVisible();
  await expect(home.getByText('Dê lances por prêmios.')).toBeVisible();
  await expect(button(home, 'High Card')).toBeVisible();

  const [ann] = await parlour.match('own-screen' as GameId, ['Ann'], options);
  const own = ann.locator('.plugin-own');
  await expect(own).toContainText('Prêmio: ');
  await expect(own).toHaveAttribute('lang', 'pt-BR');
  await own.getByRole('button').first().click();
  await expect(own.getByRole('button')).toHaveCount(4);
  await own.getByRole('button').first().click();
  await expect(ann.getByRole('button', { name: /^Oferecer \d/ })).toHaveCount(3);
  await expect(ann.getByRole('term')).toContainText(['Rounds left']);
  await expect(ann.getByRole('list', { name: 'Sua mão' })).toBeVisible();
});

it('translates a plug-in’s options and refusals', async () => {
  const [ann, bo] = await parlour.lobby(SEALED_NOTES, ['Ann', 'Bo'], { locale: 'de' });
  await expect(bo.locator('.plugin-options')).toContainText('HeroHexe');
  await parlour.send(ann.membership, { type: 'start' });
  await bo.getByLabel('Text').fill('HEY');
  await button(bo, 'Versiegeln').click();
  await expect(bo.getByRole('alert')).toHaveText('Nicht schreien.');
});

it('gives a plug-in that asks for them clocks and takebacks, and no setting for hints', async () => {
  const [ann, bo] = await parlour.lobby('race' as GameId, ['Ann', 'Bo']);
  await button(ann, 'Menu').click();
  await button(ann, 'Settings').click();
  await ann.getByLabel('Clock').last().selectOption({ index: 4 });
  await expect(ann.getByLabel('Hints between people')).toHaveCount(0);
  await ann.keyboard.press('Escape');
  await button(ann, 'Start').click();
  await expect(bo.getByRole('timer')).toHaveCount(2);
  await button(ann, 'Add 2').click();
  await expect(button(bo, 'Add 1')).toBeVisible();
  await button(ann, 'Undo').click();
  await expect(bo.locator('.takeback-note')).toContainText('asks to go back to before their last move');
  await screenshot(bo, 'plugin-takeback');
  await expectFits(bo);
  await button(bo, 'Allow').click();
  await expect(bo.locator('.plugin-view')).toContainText('0');
  await expect(button(ann, 'Add 2')).toBeVisible();
});

import type { Page } from '@playwright/test';
import { describe, it } from 'vitest';
import { expectAccessible, expectFits, expectUncut, screenshot } from './support/checks.ts';
import { expect, screens, useParlour } from './support/parlour.ts';
import { savedMatch } from './support/saved-match.ts';
import { holdShortTimers, passTime } from './support/time.ts';

const parlour = useParlour();
const pair = ['Wilhelmina Montgomery', 'Bartholomew Fitzgerald'];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const column = (page: Page, number: number | string) => page.getByRole('button', { name: `Column ${number}` });
const pieces = (page: Page) => page.locator('.c4-piece');
const result = (page: Page) => page.getByRole('region', { name: 'Result' });
const resumed = (moves: string, table: Partial<Parameters<typeof savedMatch>[2]> = {}) =>
  savedMatch(parlour, 'connect-four', { names: pair, lines: [`Moves: ${moves}`], ...table });

describe('Connect Four in the browser', () => {
  it('is played to a win by one person who taps and one who clicks', async () => {
    const { open } = await resumed('');
    const pages = await Promise.all([open(0, { touch: true }), open(1, { screen: 'laptop', dark: true })]);
    for (const [ply, number] of [...'45567677716'].entries()) {
      await (ply % 2 ? column(pages[1], number).click() : column(pages[0], number).tap());
      if (ply !== 5) continue;
      await expect(pages[0].getByRole('cell', { name: 'last move' })).toHaveText('Black, last move');
      await expect(column(pages[1], 1)).toBeDisabled();
    }
    for (const [seat, page] of pages.entries()) {
      await expect(result(page)).toContainText(`${pair[0]} wins`);
      await expect(page.getByRole('cell', { name: 'winning line' })).toHaveCount(4);
      await expectFits(page);
      await expectAccessible(page);
      await screenshot(page, `connect-four-won-${seat}`);
    }
  });

  it('is played by keyboard alone, with focus kept, to a win over the computer', async () => {
    const { open } = await resumed('4455', { names: ['Ada'], bots: [{ kind: 'minimax', depth: 4 }] });
    const page = await open(0, { screen: 'laptop' });
    await page.keyboard.press('ArrowLeft');
    await expect(column(page, 3)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(pieces(page)).toHaveCount(6);
    await expect(column(page, 3)).toBeFocused();
    await expect(column(page, 3)).toHaveAccessibleName(/from the bottom Red/);
    await expect(column(page, 4)).toHaveAccessibleName(/from the bottom Red, Black, Black$/);
    await expect(column(page, 2)).toBeEnabled();
    await page.keyboard.press('2');
    await expect(result(page)).toContainText('Player wins');
  });

  it('says that the computer wins, with its whole name on a phone, and lets that be undone and redone', async () => {
    const { open } = await resumed('121232', { names: ['Ada'], bots: [{ kind: 'minimax', depth: 2 }] });
    const page = await open(0);
    await column(page, 7).click();
    await expect(result(page)).toContainText('Computer wins');
    await expectUncut(page.locator('.c4-plaque .name'));
    await button(page, 'Undo').click();
    await expect(pieces(page)).toHaveCount(6);
    await expect(result(page)).toBeHidden();
    await button(page, 'Redo').click();
    await expect(result(page)).toContainText('Computer wins');
  });

  it('holds a ghost over the column, then drops the piece from there into its hole', async () => {
    const { open } = await resumed('');
    const page = await open(0, { screen: 'laptop', motion: true });
    await column(page, 6).hover();
    const centre = async (selector: string) => {
      const { x = 0, width = 0 } = (await page.locator(selector).boundingBox()) ?? {};
      return Math.round(x + width / 2);
    };
    const target = await centre('[aria-label^="Column 6"]');
    await expect.poll(() => centre('.c4-ghost')).toBeCloseTo(target, -1);

    await page.evaluate(() =>
      addEventListener('animationstart', ({ animationName }) => {
        document.body.dataset.animations += ` ${animationName}`;
      }),
    );
    await holdShortTimers(page);
    await column(page, 6).click();
    await expect(page.locator('body')).toHaveAttribute('data-animations', /c4-fall/);
    await passTime(page, 1000);
    await expect(page.locator('.c4-last')).toBeVisible();
    expect(await centre('.c4-piece')).toBeCloseTo(target, -1);
  });

  it('does not offer a full column', async () => {
    const page = await (await resumed('444444')).open(0);
    await expect(column(page, 4)).toBeDisabled();
    await expect(column(page, 4)).toHaveAccessibleName(/full/);
    await page.keyboard.press('4');
    await page.keyboard.press('5');
    await expect(column(page, 5)).toHaveAccessibleName(/from the bottom Red/);
    await expect(pieces(page)).toHaveCount(7);
  });

  it('takes a move back between two people only if the other allows it', async () => {
    const { open } = await resumed('445');
    const [red, black] = await Promise.all([open(0), open(1)]);
    await expect(button(red, 'Hint')).toBeHidden();
    await button(red, 'Undo').click();
    await button(black, 'Decline').click();
    await expect(red.locator('.takeback-note')).toContainText('said no');
    await expect(pieces(red)).toHaveCount(3);
    await button(red, 'Undo').click();
    await expect(black.locator('.takeback-note')).toContainText('asks to take back a move');
    await button(red, 'Withdraw').click();
    await expect(button(black, 'Allow')).toBeHidden();
    for (const page of [red, black]) await expect(page.locator('.takeback-note')).toHaveText('');
    await button(red, 'Undo').click();
    await expect(button(black, 'Allow')).toBeVisible();
    await expectFits(black);
    await screenshot(black, 'connect-four-request');
    await button(black, 'Allow').click();
    await expect(pieces(red)).toHaveCount(2);
  });

  it('counts the moves of a takeback after a win', async () => {
    const { open } = await resumed('1212121');
    const [red, black] = await Promise.all([open(0), open(1)]);
    await button(red, 'Undo').click();
    await expect(black.locator('.takeback-note')).toContainText('asks to take back a move');
    await button(black, 'Decline').click();
    await button(black, 'Undo').click();
    await expect(red.locator('.takeback-note')).toContainText('asks to take back two moves');
    await button(red, 'Allow').click();
    await expect(pieces(red)).toHaveCount(5);
  });

  it('says when a takeback is of two moves, and shows a refusal though a hint is up', async () => {
    const { open, members } = await resumed('32164625323351');
    await parlour.send(members[0], { type: 'configure', settings: { hints: true } });
    const [red, black] = await Promise.all([open(0), open(1)]);
    await button(red, 'Hint').click();
    await expect(red.locator('.takeback-note')).toContainText('Best:');
    await button(red, 'Undo').click();
    await expect(black.locator('.takeback-note')).toContainText('asks to take back two moves');
    await screenshot(black, 'connect-four-request-two');
    await button(black, 'Decline').click();
    await expect(red.locator('.takeback-note')).toContainText('said no');
  });

  it('keeps its pieces red and black in forced colours', async () => {
    const page = await (await resumed('4455')).open(0);
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    await expect(page.locator('.c4-piece circle').first()).toHaveCSS('fill', 'rgb(224, 82, 58)');
    await expect(page.locator('.c4-back')).toHaveCSS('background-color', 'rgb(187, 168, 143)');
    await screenshot(page, 'connect-four-forced-colours');
  });

  it('lets the player be Black against a random bot, whose seed must be whole and is shown', async () => {
    const page = await parlour.open();
    await button(page, 'Play the computer').first().click();
    await page.getByRole('button', { name: 'Be Black' }).click();
    await screenshot(page, 'connect-four-colour');
    await page.getByText('Custom').click();
    await page.getByLabel('Seed').fill('1.5');
    await button(page, 'Choose Random').click();
    await expect(page.locator('input:invalid')).toBeFocused();
    await page.getByLabel('Seed').fill('-15');
    await button(page, 'Choose Random').click();
    const players = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
    await expect(players).toContainText([/Random bot.*seed -15/, /Black · you/]);
    await expect(pieces(page)).toHaveCount(1);
  });

  it('gives a hint for each column, shows the other player that it did, and fits every screen', async () => {
    const { open, members } = await resumed('32164625323351');
    await parlour.send(members[0], { type: 'configure', settings: { hints: true } });
    const [red, black] = await Promise.all([open(0), open(1)]);
    await button(red, 'Hint').click();
    await expect(red.getByRole('button', { name: /Column \d (wins in|loses in|draws)/ })).toHaveCount(7);
    await expect(black.getByRole('list', { name: 'Players' })).toContainText('1 hint');
    await expect(black.locator('.c4-verdict')).toHaveCount(0);
    await expectAccessible(red);
    for (const [name, size] of Object.entries(screens)) {
      await red.setViewportSize(size);
      await screenshot(red, `connect-four-hint-${name}`);
      await expectFits(red);
    }
    await column(red, 4).click();
    await expect(red.locator('.c4-verdict')).toHaveCount(0);
  });

  it('seats a named level, or a custom bot with a depth that is in range', async () => {
    const page = await parlour.open();
    const choose = () =>
      page.getByRole('group', { name: 'Connect Four' }).getByRole('button', { name: 'Play the computer' }).click();
    const players = page.getByRole('list', { name: 'Players' });
    await choose();
    await page.getByRole('button', { name: 'Fox' }).click();
    await expect(players).toContainText('Fox bot');

    await page.goto('');
    await choose();
    await page.getByText('Custom').click();
    await page.getByLabel('Depth').fill('13');
    await button(page, 'Choose Minimax').click();
    await expect(page.locator('input:invalid')).toBeFocused();
    await expectAccessible(page);
    await screenshot(page, 'connect-four-bots');
    await page.getByLabel('Depth').fill('3');
    await page.keyboard.press('Enter');
    await expect(players).toContainText('Minimax 3 bot');
  });
});

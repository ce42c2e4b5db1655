import type { BrowserContext, Page } from '@playwright/test';
import { describe, it } from 'vitest';
import { replayOf } from '../support/replay.ts';
import { button, column, dropPieces, pieces, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, screens, useParlour } from './support/parlour.ts';

const PUBLIC_URL = 'https://games.example.org';
const parlour = useParlour({ PARLOUR_PUBLIC_URL: PUBLIC_URL });

async function paste(page: Page, text: string) {
  await page.getByLabel('Position', { exact: true }).fill(text);
  await press(page, 'Show it');
}

describe('the analysis board', () => {
  it('opens from the home page, gives exact results for either side, and keeps a line that is left', async () => {
    const page = await parlour.open();
    await page.getByRole('link', { name: 'Analysis board' }).click();
    await expect(column(page, 4)).toHaveAccessibleName(/wins in 21 moves/);
    await expect(column(page, 3)).toHaveAccessibleName(/draws/);
    await dropPieces([page], '4453');
    await page.keyboard.press('ArrowLeft');
    await expect(page).toHaveURL(/analysis\?pos=4453&ply=3$/);
    await page.keyboard.press('5');
    await expect(column(page, 3)).toHaveAccessibleName(/wins in 2 moves/);
    await expect(page).toHaveURL(/analysis\?pos=4455$/);
    await expectAccessible(page);
    for (const [name, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      await screenshot(page, `analysis-${name}`);
      await expectFits(page, { scrolls: true });
    }
    await press(page, 'From move 4: 3');
    await expect(column(page, 3)).toHaveAccessibleName(/From the bottom: Black/);
    await expect(button(page, 'From move 4: 5')).toBeVisible();
  });

  it('opens a link at its move, shares one that friends can reach, and plays on as either colour', async () => {
    const page = await parlour.open('analysis?pos=445536&ply=4', { dark: true });
    await expect(pieces(page)).toHaveCount(4);
    await press(page, 'Share');
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(`${PUBLIC_URL}/analysis?pos=445536&ply=4`);
    await press(page, 'Close');
    await screenshot(page, 'analysis-dark');
    await press(page, 'Play on from here', /^Be Black/, /^Perfect/);
    await expect(page.getByRole('list', { name: 'Players' })).toContainText('Black · you');
    await expect(pieces(page)).toHaveCount(5);
  });

  it('reads a pasted position in another notation, and says what is wrong with a bad one', async () => {
    const page = await parlour.open('analysis', { allow: NETWORK_ERRORS });
    await press(page, 'Paste');
    await paste(page, '4444444');
    await expect(page.getByText('Move 7 is in column 4, which is full.')).toBeVisible();
    await screenshot(page, 'analysis-paste');
    await paste(page, '1. d1 d2 2. e1 c1');
    await expect(pieces(page)).toHaveCount(4);
    await expect(page).toHaveURL(/analysis\?pos=4453$/);
    await press(page, 'Paste');
    await paste(page, JSON.stringify(replayOf('35'), null, 2));
    await expect(page).toHaveURL(/analysis\?pos=35$/);
  });

  it('takes back a move that was made before the solver said that the game was won', async () => {
    const held: string[] = [];
    const prepare = (context: BrowserContext) =>
      context.route('**/api/**/analysis', (route) =>
        held.includes('1212121') ? route.continue() : held.push(route.request().postDataJSON().moves),
      );
    const page = await parlour.open('analysis?pos=121212', { allow: NETWORK_ERRORS, prepare });
    await dropPieces([page], '1', 6);
    await expect.poll(() => held).toContain('1212121');
    await page.keyboard.press('5');
    await expect(page.getByText('Red has won.')).toBeVisible();
    await expect(pieces(page)).toHaveCount(7);
    await expect(column(page, 5)).toBeDisabled();
  });

  it.each([
    ['4444444', 'Move 7 is in column 4, which is full.'],
    ['<b>', 'columns from 1 to 7'],
  ])('says why %s is no position', async (pos, reason) => {
    const page = await parlour.open(`analysis?pos=${pos}`, { allow: NETWORK_ERRORS });
    await expect(page.getByText(reason)).toBeVisible();
    await press(page, 'Start from the empty board');
    await expect(page.getByRole('heading', { name: 'Move 1: Red to play' })).toBeVisible();
  });
});

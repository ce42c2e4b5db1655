import type { BrowserContext, Page } from '@playwright/test';
import { describe, it } from 'vitest';
import { button, column, dropPieces, pieces, press, result, turn } from './support/actions.ts';
import { expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { savedMatch } from './support/saved-match.ts';
import { passTime, moveSteadyClock } from './support/time.ts';

const parlour = useParlour();

const GAME = '4444432655555326';
const REVIEW = `review/connect-four/${GAME}`;
const ANALYSIS = `analysis?pos=${GAME.slice(0, 10)}`;

async function withHints() {
  const lines = [`Moves: ${GAME.slice(0, 10)}`];
  const table = await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines });
  await parlour.send(table.members[0], { type: 'configure', settings: { hints: true } });
  return table;
}

describe('a question to the solver that is never answered', () => {
  const prepare = (context: BrowserContext) => context.route('**/api/**/analysis', () => {});

  async function expectGivenUp(page: Page, ask: () => Promise<unknown>) {
    await Promise.all([page.waitForRequest('**/api/**/analysis'), ask()]);
    await moveSteadyClock(page, 30_000);
    await passTime(page, 30_000);
    await expect(page.getByText('The server is taking too long to answer.')).toBeVisible();
    await page.context().unrouteAll();
  }

  it('ends a hint with the reason, and the hint can be asked for again', async () => {
    const page = await (await withHints()).open(0, { allow: NETWORK_ERRORS, prepare });
    await expectGivenUp(page, () => press(page, 'Hint'));
    await press(page, 'Hint');
    await expect(page.locator('.takeback-note')).toContainText('Best: Column 3');
  });

  it.each([
    [REVIEW, 'Black has won.'],
    [ANALYSIS, 'With best play Red wins in 16 moves.'],
  ])('pauses %s, which can carry on', async (path, outlook) => {
    const page = await parlour.open('', { allow: NETWORK_ERRORS, prepare });
    await expectGivenUp(page, () => page.goto(path));
    await press(page, 'Carry on');
    await expect(page.getByText(outlook)).toBeVisible();
  });
});

describe('Connect Four with text at 200 % on a small phone', () => {
  async function expectUsable(page: Page, name: string) {
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await screenshot(page, `large-text-${name}`);
    await expectFits(page, { scrolls: true });
    const spilling = (all: Element[]) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent);
    expect(await page.locator('.button, .c4-reports li, .c4-streak').evaluateAll(spilling)).toEqual([]);
  }

  it('fits at the table and in the choice of an opponent', async () => {
    const page = await (await withHints()).open(0);
    await press(page, 'Hint');
    await expect(page.locator('.takeback-note')).toContainText('Best:');
    await expectUsable(page, 'table');
    await page.goto(ANALYSIS);
    await press(page, 'Play on from here');
    await page.getByText('Custom').click();
    await expectUsable(page, 'picker');
  });

  it.each([
    ['review', REVIEW, 'Retry Black’s mistakes'],
    ['analysis', ANALYSIS, 'Paste'],
    ['puzzle', 'puzzles', 'Show the move'],
  ])('fits in the %s', async (name, path, control) => {
    const page = await parlour.open(path);
    await expect(button(page, control)).toBeVisible();
    await expectUsable(page, name);
  });
});

describe('Connect Four in forced colours', () => {
  it('shows which moves are Red’s and which is in view, and which difficulty is chosen', async () => {
    const page = await parlour.open(ANALYSIS);
    await page.emulateMedia({ forcedColors: 'active' });
    const look = (name: string | RegExp) =>
      button(page, name).evaluate((element) => {
        const { backgroundColor, borderColor, outlineStyle } = getComputedStyle(element);
        return [backgroundColor, borderColor, outlineStyle].join();
      });
    await expect(column(page, 3)).toHaveAccessibleName(/wins/);
    await screenshot(page, 'forced-analysis');
    expect(new Set(await Promise.all([/^Move 1:/, /^Move 2:/, /^Move 10:/].map(look))).size).toBe(3);
    await page.goto(REVIEW);
    await expect(pieces(page)).toHaveCount(GAME.length);
    await expect(button(page, 'Retry Black’s mistakes')).toBeVisible();
    await screenshot(page, 'forced-review');
    await page.goto('puzzles');
    expect(await look('Daily')).not.toBe(await look('Easy'));
    await screenshot(page, 'forced-puzzle');
  });
});

describe('Connect Four on an AZERTY keyboard', () => {
  it('takes the top row as digits without Shift', async () => {
    const page = await parlour.open(ANALYSIS);
    await expect(pieces(page)).toHaveCount(10);
    await page.locator('body').dispatchEvent('keydown', { key: 'è', code: 'Digit7' });
    await expect(column(page, 7)).toHaveAccessibleName(/from the bottom Red/);
  });
});

describe.each(['wraps', 'replaces'])('Connect Four after a page translator that %s text', (manner) => {
  const translate = (page: Page) =>
    page.evaluate((manner) => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement?.closest('font'))) {
        const font = document.createElement('font');
        text.replaceWith(font);
        font.append('«', manner === 'wraps' ? text : text.data, '»');
      }
    }, manner);

  it('keeps the turn and the result up to date, and the rest translated', async () => {
    const { open } = await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines: ['Moves: 12121'] });
    const [red, black] = await Promise.all([open(0), open(1)]);
    await expect(pieces(red)).toHaveCount(5);
    await translate(red);
    await dropPieces([black], '2', 5);
    await expect(turn(red)).toHaveText('Your turn');
    await expect(button(red, '«Undo»')).toBeVisible();
    await translate(red);
    await column(red, 1).click();
    await expect(result(red)).toContainText(/win/);
    await expect(turn(red).getByText('Your turn')).toBeHidden();
  });

  it('keeps a review’s comment up to date', async () => {
    const page = await parlour.open(REVIEW);
    await expect(page.getByText('Black has won.')).toBeVisible();
    await translate(page);
    await press(page, 'Previous move');
    await expect(page.locator('.c4-comment')).toHaveText('Move 15: Red, column 2With best play Black wins in 1 move.');
  });
});

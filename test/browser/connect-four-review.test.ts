import type { BrowserContext, Page, Request } from '@playwright/test';
import { describe, it } from 'vitest';
import { dropPieces, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, screens, useParlour } from './support/parlour.ts';
import { savedMatch } from './support/saved-match.ts';

const parlour = useParlour();

/** Black throws a win away with move 10, and Red hands it back with move 11. */
const GAME = '4444432655555326';
const FIRST_ANSWERED = 9;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const movesIn = (request: Request) => (request.postDataJSON() as { moves: string }).moves;
const expectAnswered = (page: Page) =>
  expect(page.locator('.c4-bar:not(.unsolved)')).toHaveCount(GAME.length + 1 - FIRST_ANSWERED);

/** The opening's answers never come, so the review has to be of use before it is complete. */
const holdOpening = (context: BrowserContext) =>
  context.route('**/analysis', (route) => movesIn(route.request()).length < FIRST_ANSWERED || route.continue());

describe('the review of a Connect Four game', () => {
  it('opens from the result, marks mistakes as they are found, and shares only the moves', async () => {
    const lines = [`Moves: ${GAME.slice(0, -1)}`];
    const { open } = await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines });
    const page = await open(1, { prepare: holdOpening });
    await button(page, 'Column 6').click();
    await page.getByRole('link', { name: 'Review' }).click();
    await expectAnswered(page);
    await expect(page.getByText('Black has won.')).toBeVisible();
    await expect(button(page, 'Play on from here')).toBeDisabled();
    await expect(button(page, 'threw away')).toHaveText([
      'Move 10: Black threw away a win. Better: Column 3 wins in 5 moves.',
      'Move 11: Red threw away a win. It lets Black make a double threat in column 3. Better: Column 3 wins in 16 moves.',
    ]);

    await button(page, 'Move 11').click();
    await expect(page.getByRole('heading', { name: 'Move 11: Red, column 5' })).toBeVisible();
    await expect(page.locator('.c4-piece')).toHaveCount(11);
    await expect(page.locator('.c4-board')).toBeInViewport({ ratio: 0.95 });
    await expectAccessible(page);
    for (const [name, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      await screenshot(page, `review-${name}`);
      await expectFits(page, { scrolls: true });
    }
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '12');
    await expect(page.getByText('With best play Black wins in 14 moves.')).toBeVisible();

    await button(page, 'Share').click();
    const link = `${parlour.server.url}/review/connect-four/${GAME}?ply=12`;
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
    await expect(page).toHaveURL(/[?&]ply=12$/);
    await page.reload();
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '12');
  });

  it('says what each mistake allowed, and lets a player retry their own from before each', async () => {
    const { open } = await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines: ['Moves: 445536'] });
    const [red, page] = await Promise.all([open(0), open(1)]);
    await button(red, 'Column 2').click();
    await page.getByRole('link', { name: 'Review' }).click();
    const reports = page.getByRole('list', { name: 'How each side played' }).getByRole('listitem');
    await expect(reports).toContainText([/Red.*Best moves: \d+% \(\d\sof\s4\)/, /Black \(you\).*\(\d\sof\s3\)/]);
    await expect(button(page, 'Move 4: Black')).toContainText('It lets Red make a double threat in column 3.');
    await screenshot(page, 'review-reports');

    await button(page, 'Retry your mistakes').click();
    await expect(page.getByRole('heading', { name: 'Find a better move for Black' })).toBeVisible();
    await expect(page.locator('.c4-piece')).toHaveCount(3);
    await button(page, 'Column 1').click();
    await expect(page.getByText('Column 1 loses in 2 moves. It lets Red make a double threat')).toBeVisible();
    await expect(page.locator('.c4-piece')).toHaveCount(3);
    await expectAccessible(page);
    await expectFits(page, { scrolls: true });
    await screenshot(page, 'retry-wrong');
    await button(page, 'Column 3').click();
    await expect(page.getByText('That’s it!')).toBeVisible();
    await expect(page).toHaveURL(/retry=4$/);
    await page.getByRole('link', { name: 'Analyse' }).click();
    await expect(page).toHaveURL(/analysis/);
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Find a better move for Black' })).toBeVisible();
    await button(page, 'Back to the review').click();

    await page.getByRole('link', { name: 'Analyse' }).click();
    await expect(page).toHaveURL(/analysis\?pos=4455362$/);
    await page.getByRole('link', { name: 'Room' }).click();
    await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  });

  it('is offered for a finished game that was loaded, and its link says who resigned', async () => {
    const lines = ['Moves: 4455', 'Resigned: Black'];
    const page = await (await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines })).open(0);
    await page.getByRole('link', { name: 'Review' }).click();
    await button(page, 'Share').click();
    const friend = await parlour.open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    await expect(friend.getByText('Black resigned here.')).toBeVisible();
  });

  it('names who made the last mistake, when the other side then resigned', async () => {
    const page = await parlour.open(`review/connect-four/${GAME.slice(0, 10)}?resigned=0`, { prepare: holdOpening });
    await expect(page.locator('.c4-comment p')).toHaveText(/^Black threw away a win\..* Red resigned here\.$/);
  });

  it('says that a game was lost on time, and its link does too', async () => {
    const lines = ['Moves: 4455', 'Resigned: Red', 'Clock: 1+0', 'Time left: 0:00 0:30'];
    const page = await (await savedMatch(parlour, 'connect-four', { names: ['Ada', 'Bo'], lines })).open(0);
    await page.getByRole('link', { name: 'Review' }).click();
    await button(page, 'Share').click();
    const friend = await parlour.open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    await expect(friend.getByText('Red lost on time here.')).toBeVisible();
  });

  it('knows the reader’s colour in each of two matches with the same moves', async () => {
    const pages = await parlour.match('connect-four', ['Ada', 'Bo']);
    const [ada] = pages;
    await dropPieces(pages, '1212121');
    await button(ada, 'Rematch').click();
    await dropPieces(pages.toReversed(), '1212121');
    for (const [match, colour] of ['Red', 'Black'].entries()) {
      await press(ada, 'Menu', 'Scoreboard');
      await ada.getByRole('link', { name: `Review match ${match + 1}` }).click();
      await expect(ada.getByText(`${colour} (you)`)).toBeVisible();
      await ada.getByRole('link', { name: 'Room' }).click();
    }
  });

  it('lets a stranger with the link play on against the computer, and then cancels its searches', async () => {
    const page = await parlour.open(`review/connect-four/${GAME}`, { dark: true, prepare: holdOpening });
    const cancelled: string[] = [];
    page.on('requestfailed', (request) => cancelled.push(movesIn(request)));
    await expectAnswered(page);
    await button(page, 'Previous move').click();
    await screenshot(page, 'review-dark');
    await button(page, 'Play on from here').click();
    await expectAccessible(page);
    await screenshot(page, 'review-play-on');
    await button(page, 'Duckling').click();
    await button(page, 'Column 6').click();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Player wins');
    expect(cancelled).toContain(GAME.slice(0, FIRST_ANSWERED - 1));
  });

  it('keeps what it has when the server cannot be reached, and carries on', async () => {
    const page = await parlour.open('', { allow: NETWORK_ERRORS, prepare: holdOpening });
    await page.route('**/analysis', (route) => (movesIn(route.request()) === GAME ? route.continue() : route.abort()));
    await page.goto(`review/connect-four/${GAME}`);
    await expect(page.getByRole('alert').filter({ hasText: 'The review has paused' })).toBeVisible();
    await expect(page.getByText('Black has won.')).toBeVisible();
    await page.unroute('**/analysis');
    await button(page, 'Carry on').click();
    await expectAnswered(page);
  });

  it('waits for a busy server, and carries on by itself', async () => {
    const page = await parlour.open('', { allow: NETWORK_ERRORS, prepare: holdOpening });
    const busy = { status: 429, json: { error: { code: 'rate-limited', message: 'Wait.' } } };
    await page.route('**/analysis', (route) => route.fulfill(busy), { times: 2 });
    await page.goto(`review/connect-four/${GAME}`);
    await expectAnswered(page);
    await expect(page.getByText('The review has paused')).toBeHidden();
  });

  it.each([
    ['4444444', 'Move 7 is in column 4, which is full.'],
    ['48', 'columns from 1 to 7'],
  ])('says why %s is no game', async (record, reason) => {
    const page = await parlour.open(`review/connect-four/${record}`, { allow: NETWORK_ERRORS });
    await expect(page.getByText(reason)).toBeVisible();
    await screenshot(page, 'review-bad-link');
  });
});

import type { BrowserContext, Page } from '@playwright/test';
import { describe, it } from 'vitest';
import { dailyPuzzle, DAY_MS } from '../../client/web/games/connect-four/puzzles/daily.ts';
import { onlyBest } from '../../client/web/games/connect-four/verdicts.ts';
import type { Puzzle } from '../../shared/games/connect-four/puzzles.ts';
import { puzzles } from '../support/puzzles.ts';
import { column, pieces, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, screens, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const MONDAY = Date.UTC(2027, 0, 4) / DAY_MS;
const daily = (day: number) => dailyPuzzle(puzzles, day) as Puzzle;
const setDay = (context: BrowserContext, day: number) => context.clock.setSystemTime((day + 0.5) * DAY_MS);

async function bestColumns(moves: string) {
  const { columns } = await parlour.api.analyse('connect-four', { moves }, new AbortController().signal);
  return onlyBest(columns).flatMap((verdict, at) => (verdict ? [at + 1] : []));
}

/** Plays the last of the best columns each time, and checks that each defence is a longest one. */
async function solve(page: Page, { moves, goal, depth }: Puzzle) {
  for (let left = goal === 'win' ? depth : 1; left > 0; left--) {
    const mine = Number((await bestColumns(moves)).at(-1));
    await column(page, mine).click();
    moves += mine;
    if (left === 1) break;
    await expect(pieces(page)).toHaveCount(moves.length + 1);
    const reply = Number(/column (\d)/.exec(await page.getByText('answers in').innerText())?.[1]);
    expect(await bestColumns(moves)).toContain(reply);
    moves += reply;
  }
  await expect(page.getByText('That’s it!')).toBeVisible();
}

describe('Connect Four puzzles', () => {
  it('are at the same level after Back', async () => {
    const page = await parlour.open('puzzles');
    await press(page, 'Hard');
    await page.getByRole('link', { name: 'Home' }).click();
    await page.goBack();
    await expect(page.getByRole('button', { pressed: true })).toHaveText('Hard');
  });

  it('keep a streak of daily ones on the device, to which a shown move adds nothing', async () => {
    const page = await parlour.open('', { prepare: (context) => setDay(context, MONDAY) });
    await screenshot(page, 'home');
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect(pieces(page)).toHaveCount(daily(MONDAY).moves.length);
    await expectAccessible(page);
    for (const [name, size] of Object.entries(screens)) {
      await page.setViewportSize(size);
      await screenshot(page, `puzzle-${name}`);
      await expectFits(page, { scrolls: true });
    }
    await solve(page, daily(MONDAY));
    await expect(page.getByText('Streak: 1 day')).toBeVisible();

    await setDay(page.context(), MONDAY + 1);
    await page.dispatchEvent('body', 'visibilitychange');
    await expect(pieces(page)).toHaveCount(daily(MONDAY + 1).moves.length);
    await press(page, 'Show the move');
    await page.reload();
    await solve(page, daily(MONDAY + 1));
    await expect(page.getByText('does not count')).toBeVisible();
    await expect(page.getByText('Streak: 1 day')).toBeVisible();
  });

  it('refuse a wrong move with its result, accept either of two best, and carry on from there next time', async () => {
    const easy = puzzles.filter(({ difficulty }) => difficulty === 'easy');
    const answers = await Promise.all(easy.slice(0, 30).map(({ moves }) => bestColumns(moves)));
    const index = answers.findIndex((columns) => columns.length === 2);
    const prepare = (context: BrowserContext) =>
      context.addInitScript((done) => location.host && (localStorage['parlour/puzzles/easy'] ??= done), index);
    const page = await parlour.open('puzzles', { dark: true, prepare });
    await press(page, 'Easy');
    const isOpen = (each: number) => easy[index].moves.split(String(each)).length <= 6;
    const wrong = Number([1, 2, 3, 4, 5, 6, 7].find((each) => isOpen(each) && !answers[index].includes(each)));
    await column(page, wrong).click();
    await expect(page.locator('.c4-comment')).toContainText(`Column ${wrong}`);
    await expect(pieces(page)).toHaveCount(easy[index].moves.length);
    await screenshot(page, 'puzzle-wrong');
    await solve(page, easy[index]);
    await screenshot(page, 'puzzle-solved');
    await page.reload();
    await press(page, 'Easy');
    await expect(page.getByText(`Puzzle ${index + 2} of 300`)).toBeVisible();
  });
});

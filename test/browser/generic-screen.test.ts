import type { BrowserContext, Page } from '@playwright/test';
import { it } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { lastOneInPath, pawnsPath, plottersPath, reversiPath } from '../support/boards.ts';
import { button, press, result } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, screens, useParlour } from './support/parlour.ts';

const parlour = useParlour({ PARLOUR_GAMES: [reversiPath, pawnsPath, lastOneInPath, plottersPath].join() });
const [REVERSI, PAWNS, LAST_ONE_IN, PLOTTERS] = ['reversi', 'pawns', 'last-one-in', 'plotters'] as GameId[];

const board = (page: Page) => page.getByRole('grid', { name: 'Board' });
const cell = (page: Page, name: string) => button(page, new RegExp(`^${name},`));
const tap = (page: Page, ...names: string[]) => press(page, ...names.map((name) => new RegExp(`^${name},`)));

it('plays a board by tap and by keyboard, with clocks and undo, and no cell ever moves', async () => {
  const [ann, bo] = await parlour.lobby(REVERSI, ['Ann', 'Wilhelmina Montgomery']);
  const clock = { seconds: 3600, increment: 0 };
  await parlour.send(ann.membership, { type: 'configure', settings: { clock } }, { type: 'start' });
  await expect(button(ann, /play here$/)).toHaveCount(4);
  await expect(button(bo, /play here$/)).toHaveCount(0);
  const place = await board(bo).boundingBox();

  await tap(ann, 'd3');
  await expect(cell(bo, 'd3')).toHaveAccessibleName('d3, ⚫, last move');
  await expect(bo.getByRole('list', { name: 'Latest events' })).toHaveText(/Ann.? plays d3/);
  await expect(bo.getByRole('timer')).toHaveCount(2);
  await screenshot(bo, 'board-phone');
  await expectAccessible(bo);
  await cell(bo, 'a1').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter']) await bo.keyboard.press(key);
  await expect(cell(ann, 'c3')).toHaveAccessibleName('c3, ⚪, last move');

  await press(ann, 'Undo');
  await expect(button(bo, 'Allow')).toBeVisible();
  await screenshot(bo, 'board-takeback');
  expect(await board(bo).boundingBox()).toEqual(place);
  await press(bo, 'Allow');
  await expect(cell(ann, 'd3')).toHaveAccessibleName('d3, empty, play here');

  const tv = await parlour.open(`r/${ann.membership.code}/tv`, { screen: 'tv', dark: true });
  await bo.setViewportSize(screens.landscape);
  await tap(ann, 'f5');
  await expect(cell(tv, 'f5')).toHaveAccessibleName('f5, ⚫, last move');
  for (const page of [ann, bo, tv]) await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(button(bo, 'Undo')).toBeInViewport({ ratio: 1 });
  await screenshot(bo, 'board-landscape');
  await screenshot(tv, 'board-tv');
});

it('moves from cell to cell, turned for the far seat, and asks about a promotion before it is confirmed', async () => {
  const [ann, bo] = await parlour.match(PAWNS, ['Ann', 'Bo']);
  await expect(board(ann).getByRole('button').first()).toHaveAccessibleName(/^a5/);
  await expect(board(bo).getByRole('button').first()).toHaveAccessibleName(/^e1/);
  await tap(ann, 'c2', 'a2');
  await expect(button(ann, /play here$/)).toHaveAccessibleName(/^a3/);
  await tap(ann, 'a3');
  await tap(bo, 'b4');
  await expect(button(bo, /last move/)).toHaveCount(2);
  await screenshot(bo, 'board-lifted');
  await press(bo, 'Pass');
  await tap(ann, 'a3', 'b4');
  await press(bo, 'Pass');

  const prepare = (context: BrowserContext) =>
    context.addInitScript(() => location.host && localStorage.setItem('parlour/confirm', 'true'));
  const careful = await parlour.enter(ann.membership, { prepare, screen: 'laptop' });
  await tap(careful, 'b4', 'b5');
  await screenshot(careful, 'board-promotion');
  await press(careful, 'Promote to a rook');
  await expect(cell(careful, 'b5')).toHaveAttribute('aria-pressed', 'true');
  await press(careful, 'Confirm');
  await expect(cell(bo, 'b5')).toHaveAccessibleName('b5, ♖, last move');
  await expect(result(bo)).toBeVisible();
});

it.each([4, 16])('shows all of %i players beside a board on a TV', async (seats) => {
  const host = await parlour.api.createRoom('Ann', PLOTTERS);
  const bots = Array.from({ length: seats - 1 }, (_, seed) => ({
    type: 'add-bot' as const,
    bot: { kind: 'random', seed },
  }));
  const clock = { seconds: 3600, increment: 0 };
  await parlour.send(host, ...bots, { type: 'configure', settings: { clock } }, { type: 'start' });
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop' });
  await expect(tv.getByRole('timer')).toHaveCount(seats);
  await screenshot(tv, `board-tv-${seats}`);
  await expect(tv.getByRole('timer').last()).toBeInViewport({ ratio: 0.99 });
});

it('keeps a private chat to its seats, and what is typed for it from everyone once it has closed', async () => {
  const [ann, bo, cy] = await parlour.match(PLOTTERS, ['Ann', 'Bo', 'Cy']);
  const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });
  const field = (page: Page) => page.getByRole('textbox', { name: 'Message' });
  for (const page of [ann, bo, cy]) await press(page, /^Chat/);
  await expect(bo.getByRole('group', { name: 'Who reads it' }).getByRole('button')).toHaveText(['Plot']);
  await field(bo).fill('Take the corner');
  await press(bo, 'Send');
  await expect(messages(ann)).toHaveText(/Take the corner\s*Plot/);
  await field(ann).fill('Good luck');
  await press(ann, 'Send');
  await expect(messages(cy)).toHaveText(/^\W*Ann\W*Good luck$/);
  await expect(button(cy, 'Plot')).toHaveCount(0);
  await press(ann, 'Plot');
  await field(ann).fill('Cy suspects nothing');
  await screenshot(ann, 'private-chat');
  await expectFits(ann);
  await expectAccessible(ann);

  const annAgain = await parlour.enter(ann.membership);
  await tap(annAgain, 'a1');
  await press(annAgain, 'Claim a1 (piece tower)');
  await expect(cell(annAgain, 'a1')).toHaveAccessibleName(/^a1, tower/);
  await expect(ann.locator('.turn')).toContainText('Bo');
  await press(ann, 'Send');
  await expect(ann.getByRole('dialog').getByRole('alert')).toBeVisible();
  await screenshot(ann, 'private-chat-closed');
  await expect(field(ann)).toHaveValue('Cy suspects nothing');
  await expect(messages(cy)).not.toContainText('suspects');
});

it('shows each board of a tournament on the wall', async () => {
  const api = parlour.api;
  const host = await api.createRoom('Ann', REVERSI);
  for (const name of ['Bo', 'Cy', 'Di']) await api.joinRoom(host.code, { name });
  await parlour.send(host, { type: 'start-tournament', format: 'knockout', auto: false });
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop' });
  await expect(tv.locator('.wall .miniature > svg .art')).toHaveCount(2 * 4);
  await screenshot(tv, 'board-wall');
});

it('votes by tapping a player, shows who is out, and lets a watcher choose too', async () => {
  const bots = Array.from({ length: 23 }, (_, seed) => ({ kind: 'random', seed }));
  const [ann] = await parlour.match(LAST_ONE_IN, ['Ann'], { bots });
  const watcher = await parlour.enter(await parlour.api.joinRoom(ann.membership.code, { name: 'Zed' }));
  await expect(ann.getByText('Tap a player: Vote for …')).toBeVisible();
  await ann
    .getByRole('button', { name: /^Vote for/ })
    .first()
    .click();
  await expect(watcher.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(1)).toContainText(
    'out of the game',
  );
  await press(watcher, /^Cheer for .Ann/);
  await expect(button(watcher, /^Cheer for .Ann/)).toHaveAttribute('aria-pressed', 'true');
  await screenshot(ann, 'players-phone');
  await screenshot(watcher, 'players-watcher');
  await expectFits(ann, { scrolls: true });
  await expectAccessible(watcher);
});

it('starts no game while an option shows a value that it cannot have', async () => {
  const bots = [{ kind: 'random', seed: 1 }];
  const [ann, bo] = await parlour.lobby(LAST_ONE_IN, ['Ann', 'Bo'], { bots });
  const lives = ann.getByLabel('Lives');
  await ann.getByLabel('Pace').selectOption('Quick');
  await ann.getByLabel('Odds').fill('0.3');
  await lives.fill('2');
  await expect(bo.locator('.plugin-options')).toHaveText('Lives2Odds0.3PaceQuick');
  await lives.press('0');
  await expect(bo.locator('.plugin-options')).toContainText('Lives5');
  await press(ann, 'Start');
  await expect(lives).toBeFocused();
  await expect(lives).toHaveAccessibleDescription('The most is 10.');
  await screenshot(ann, 'option-mistake');
  await lives.fill('10');
  await press(ann, 'Start');
  await expect(bo.getByRole('region', { name: 'On the table' })).toHaveText('Lives10');
});

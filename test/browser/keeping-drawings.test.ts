import type { Locator, Page } from '@playwright/test';
import { it, onTestFinished } from 'vitest';
import type { Move } from '../../shared/games/index.ts';
import { parseDrawing } from '../../shared/games/pass-the-picture/strokes.ts';
import { LOOKING_SECONDS } from '../../shared/games/pass-the-picture/paces.ts';
import { limits } from '../../shared/limits.ts';
import { connectPlayer, gather, type Player } from '../support/player.ts';
import { startRelay } from '../support/relay.ts';
import { button, press } from './support/actions.ts';
import { expectAccessible, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour, type DeviceOptions } from './support/parlour.ts';
import { passTimeUntil } from './support/time.ts';

const parlour = useParlour();
const GAME = 'pass-the-picture';
/** How long a round that was cut short waits for pages, with the most that is allowed for lag. */
const CLOSING_MS = 4000 + limits.lagMs;

const pad = (page: Page) => page.getByRole('img', { name: 'Your drawing' });
const viewOf = ({ room }: Player) =>
  room.match.view as { phase: string; round: number; hand: { revision: number; draft: { drawing: string } } };

/** Everyone has a connection, and the first, who is the host, can be given pages. */
async function start(options: object, names = ['Ann', 'Bo', 'Cy']) {
  const players = await gather(parlour.server.url, GAME, names);
  for (const { close } of players) onTestFinished(close);
  await players[0].act({ type: 'set-options', options: { pace: 'untimed', ...options } });
  await players[0].act({ type: 'start' });
  for (const player of players) await player.until(({ match }) => match);
  return players;
}

const enter = ({ code, member, token }: Player, options?: DeviceOptions) =>
  parlour.enter({ code, member, token }, { allow: NETWORK_ERRORS, ...options });

const play = (player: Player, seat: number, move: Move) =>
  player.act({ type: 'move', decision: player.room.match.decision, seat, move });

/** Lets the round's time run out, once the server has this many strokes in the player's draft. */
async function closeWithStrokes(player: Player, count: number) {
  await player.until(() => viewOf(player).phase === 'closing');
  const strokes = async () =>
    parseDrawing(String(await parlour.api.attachment(player, viewOf(player).hand.draft.drawing)));
  // A draft may be replaced while it is being asked for.
  await expect.poll(() => strokes().catch(() => [])).toHaveLength(count);
  await parlour.passTime(CLOSING_MS);
}

/** A line across the paper, at this many tenths of its height. */
async function strike(page: Page, row: number) {
  const { x, y, width, height } = (await pad(page).boundingBox())!;
  await page.mouse.move(x + width / 4, y + (height * row) / 10);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + (height * row) / 10);
  await page.mouse.up();
}

/** The tenths of the height at which there is ink, half-way across. */
const inkedRows = (canvas: HTMLCanvasElement) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(
    (row) => canvas.getContext('2d')!.getImageData(canvas.width / 2, (canvas.height * row) / 10, 1, 1).data[1] < 200,
  );
const expectRows = (drawing: Locator, rows: number[]) => expect.poll(() => drawing.evaluate(inkedRows)).toEqual(rows);

it('hands in what was drawn in both of two tabs, and not the older drawing', async () => {
  const [ann, bo] = await start({ picturesOnly: true });
  const [old, next] = [await enter(ann), await enter(bo)];
  await strike(old, 1);
  await strike(old, 2);
  const fresh = await enter(ann);
  await passTimeUntil(old, expectRows(pad(fresh), [1, 2]));
  await press(fresh, 'Undo');
  await strike(fresh, 4);
  await passTimeUntil(fresh, expectRows(pad(old), [1, 4]));
  await strike(old, 6);
  await strike(fresh, 8);
  await ann.act({ type: 'host-move', decision: ann.room.match.decision, move: { type: 'end-round' } });
  await closeWithStrokes(ann, 4);

  await expectRows(next.getByRole('img', { name: 'The drawing to remember' }), [1, 4, 6, 8]);
});

it('adds what is drawn on a slow link to the draft that has yet to arrive, and keeps the crayon', async () => {
  const [ann] = await start({ picturesOnly: true });
  await play(ann, 0, { type: 'draw', drawing: '11IAgA4AgA4AgA', draft: true });
  const relay = await startRelay(() => Number(new URL(parlour.server.url).port));
  onTestFinished(relay.stop);
  let letThrough = () => {};
  const through = new Promise<void>((resolve) => (letThrough = resolve));
  const page = await enter(ann, {
    address: `http://127.0.0.1:${relay.port}`,
    prepare: (context) => context.route(/attachments/, (route) => through.then(() => route.continue())),
  });
  await press(page, 'Red', 'Thick line');
  await strike(page, 2);
  // Only the socket gets through at first, so the page could write over the draft.
  await press(page, 'Done');
  await expect(page.getByText('This page has just been changed')).toBeVisible();
  const resume = relay.stall();
  letThrough();
  await strike(page, 8);
  resume();
  await expectRows(pad(page), [2, 5, 8]);
  await passTimeUntil(
    page,
    ann.until(() => viewOf(ann).hand.revision > 1),
  );
  await expectRows(pad(await enter(ann)), [2, 5, 8]);

  await page.reload();
  for (const tool of ['Red', 'Thick line']) await expect(button(page, tool)).toHaveAttribute('aria-pressed', 'true');
});

it('hands in what is drawn on a draft that is still downloading when the round closes', async () => {
  const [ann, bo] = await start({ picturesOnly: true });
  await play(ann, 0, { type: 'draw', drawing: '11IAgA4AgA4AgA', draft: true });
  let letThrough = () => {};
  const through = new Promise<void>((resolve) => (letThrough = resolve));
  const page = await enter(ann, {
    prepare: (context) => context.route(/attachments/, (route) => through.then(() => route.continue())),
  });
  const next = await enter(bo);
  await strike(page, 2);
  await ann.act({ type: 'host-move', decision: ann.room.match.decision, move: { type: 'end-round' } });
  // Once the page has asked the round to wait, that move is no longer offered.
  await ann.until(
    ({ match }) => viewOf(ann).phase === 'closing' && !JSON.stringify(match?.extraMoves).includes('wait'),
  );
  await parlour.passTime(CLOSING_MS);
  await ann.until(({ match }) => match?.waiting.length === 1);
  letThrough();
  await expectRows(next.getByRole('img', { name: 'The drawing to remember' }), [2, 5]);
});

it('shows the picture to someone who was offline for the look, and not again to someone who saw it', async () => {
  const players = await start({ picturesOnly: true });
  const [ann, bo] = players;
  const present = await enter(ann);
  await pad(present).waitFor();
  for (const [seat, player] of players.entries()) await play(player, seat, { type: 'draw', drawing: '11IAgA4AgA4AgA' });
  bo.close();
  await expect(present.getByRole('heading', { name: 'Look carefully!' })).toBeVisible();
  await parlour.passTime(LOOKING_SECONDS * 1000 + limits.lagMs);
  await passTimeUntil(present, expect(present.getByRole('heading', { name: 'Draw it from memory' })).toBeVisible());

  const late = await enter(bo);
  await expectRows(late.getByRole('img', { name: 'The drawing to remember' }), [5]);
  await passTimeUntil(late, expect(late.getByRole('heading', { name: 'Draw it from memory' })).toBeVisible());
  const again = await connectPlayer(parlour.server.url, bo);
  onTestFinished(again.close);
  for (const player of [ann, again]) await player.until(() => !/"(look|given)"/.test(JSON.stringify(viewOf(player))));
});

it('lets a finger draw beside a palm and after a stylus, and the palm leaves no mark', async () => {
  const [ann] = await start({ picturesOnly: true });
  const page = await enter(ann, { touch: true });
  await press(page, 'Thick line');
  const { x, y, width, height } = (await pad(page).boundingBox())!;
  const chromium = await page.context().newCDPSession(page);
  const at = (row: number, across: number) => ({ x: x + width / 2 + across, y: y + (height * row) / 10 });
  type Touch = { id: number; x: number; y: number; radiusX?: number };
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...touchPoints: Touch[]) =>
    chromium.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function glide(id: number, row: number, steps: number[], radiusX?: number) {
    for (const [step, across] of steps.entries()) {
      await touch(step === 0 ? 'touchStart' : 'touchMove', { id, ...at(row, across), radiusX });
    }
  }
  const lift = (id: number, row: number, across: number) => touch('touchEnd', { id, ...at(row, across) });
  const [SHIFTS, STROKE] = [
    [0, 4, 8, 3, 12, 6],
    [-80, -40, 0, 40, 80],
  ];
  async function finger(row: number, steps = STROKE) {
    await glide(2, row, steps);
    await lift(2, row, steps.at(-1)!);
  }

  // This screen reports no size, so the palm is known only by resting.
  await glide(1, 9, SHIFTS);
  await finger(1);
  await finger(2, [0]);
  await touch('touchMove', { id: 1, ...at(9, -60) });
  await lift(1, 9, -60);
  await expectRows(pad(page), [1, 2]);

  await glide(2, 3, STROKE);
  await glide(1, 9, SHIFTS);
  await lift(2, 3, 80);
  await lift(1, 9, 6);
  await glide(1, 8, SHIFTS, 50);
  await lift(1, 8, 6);
  await glide(1, 7, SHIFTS);
  await touch('touchCancel');
  await expectRows(pad(page), [1, 2, 3]);

  await glide(1, 9, STROKE);
  for (const [type, across] of [
    ['mousePressed', -80],
    ['mouseMoved', 80],
    ['mouseReleased', 80],
  ] as const) {
    await chromium.send('Input.dispatchMouseEvent', { type, ...at(4, across), button: 'left', pointerType: 'pen' });
  }
  await lift(1, 9, 80);
  await finger(5);
  await expectRows(pad(page), [1, 2, 3, 4, 5]);
});

it('names who has yet to give a star, fits long phrases on a TV, and ranks last whoever left', async () => {
  const players = await start({}, ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']);
  const [ann, bo] = players;
  const texts = ['W'.repeat(limits.phraseLength), 'WOW MUMMY '.repeat(8).trim(), 'W'.repeat(44), 'A cat'];
  const everyoneHas = (seq: number) => Promise.all(players.map((each) => each.until((room) => room.seq >= seq)));
  for (const [seat, player] of players.entries()) await play(player, seat, { type: 'use-words' });
  while (viewOf(ann).phase !== 'reveal') {
    for (const [seat, player] of players.entries()) {
      await everyoneHas(await play(player, seat, { type: 'write', text: texts[seat % 4] }));
    }
  }
  async function turn(pages: number) {
    for (let page = 0; page < pages; page++) {
      const { decision, hostMoves } = ann.room.match;
      await everyoneHas(await ann.act({ type: 'host-move', decision, move: hostMoves![0] }));
    }
  }
  const [phone, tv] = [await enter(ann), await parlour.open(`r/${ann.code}/tv`, { screen: 'tv' })];
  async function expectWholeOnTv(name: string) {
    const list = tv.getByRole('list', { name: 'Pages' });
    await expect(list.getByRole('listitem')).toHaveCount(8);
    await screenshot(tv, `${name}-tv`);
    await screenshot(phone, `${name}-phone`);
    await expect.poll(() => list.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  }
  await turn(8);
  for (const seat of [3, 4, 5, 6, 7]) await play(players[seat], seat, { type: 'star', page: 1 });
  await press(phone, /Star the page by .?Bo/);
  for (const page of [phone, tv]) await expect(page.getByText(/Yet to give a star: .?Bo.? and .?Cy/)).toBeVisible();
  await expectWholeOnTv('whole-book');
  await expectAccessible(phone);
  await press(phone, 'Next book');
  await expect(phone.getByRole('dialog')).toContainText(/Bo.? and .?Cy/);
  await press(phone, 'Close the book');
  await expect(tv.getByRole('heading', { name: /Bo.?’s book/ })).toBeVisible();

  await everyoneHas(await bo.act({ type: 'resign', decision: bo.room.match.decision, seat: 1 }));
  await turn(7 * 9);
  const ranking = phone.getByRole('list', { name: 'Stars' }).getByRole('listitem');
  await expect(ranking.last()).toHaveText(/Bo.*Left early, so cannot win/);
  await expectWholeOnTv('gallery');

  await phone.setViewportSize({ width: 360, height: 640 });
  const headline = phone.getByRole('heading', { name: /Ann.? and 6 more win/ });
  const lines = await headline.evaluate((node) => node.clientHeight / parseFloat(getComputedStyle(node).lineHeight));
  await screenshot(phone, 'shared-win');
  expect(Math.round(lines)).toBeLessThan(3);
});

it.each(['phone', 'laptop'] as const)('shows Pictures only clear of Start on a %s', async (screen) => {
  const players = await gather(parlour.server.url, GAME, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  for (const { close } of players) onTestFinished(close);
  const page = await enter(players[0], { screen });
  const option = (await page.getByRole('switch', { name: /Pictures only/ }).boundingBox())!;
  await screenshot(page, `lobby-${screen}`);
  expect(option.y + option.height).toBeLessThan((await button(page, 'Start').boundingBox())!.y);
});

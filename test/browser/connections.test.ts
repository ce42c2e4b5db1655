import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { runCommand } from '../support/command.ts';
import { button, column, createRoom, dropPieces, joinAs, pieces, players, press, turn } from './support/actions.ts';
import { flakyNetwork } from './support/network.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { holdShortTimers, passTime, stopSteadyClock } from './support/time.ts';

const parlour = useParlour();

const wake = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

/** Ann, on a network that can fail, against Ben. */
async function flakyMatch() {
  const network = flakyNetwork();
  const host = await parlour.api.createRoom('Ann', 'connect-four');
  const guest = await parlour.api.joinRoom(host.code, { name: 'Ben' });
  await parlour.send(host, { type: 'start' });
  const [ann, ben] = await Promise.all([parlour.enter(host, network), parlour.enter(guest)]);
  return { network, ann, ben };
}

test('a phone that slept until the server gave it up wakes in its seat, without a tap', async () => {
  const { network, ann, ben } = await flakyMatch();
  await dropPieces([ann, ben], '4');
  await network.die();
  await column(ben, 5).click();
  await expect(turn(ben)).toHaveText('Ann is offline');
  await expect(pieces(ann)).toHaveCount(1);

  await wake(ann);
  await expect(pieces(ann)).toHaveCount(2);
  await expect(turn(ann)).toHaveText('Your turn');
  await expect(turn(ben)).toHaveText('Ann’s turn');
});

test('a move whose answer is lost is played once, and a tap that the game has outrun is refused', async () => {
  const { network, ann, ben } = await flakyMatch();
  await expect(column(ann, 4)).toBeEnabled();
  network.loseAnswers();
  await column(ann, 4).click();
  await column(ben, 4).click();
  await wake(ann);
  await expect(column(ann, 1)).toBeEnabled();
  await expect(pieces(ann)).toHaveCount(2);
  await expect(ann.getByRole('alert')).toHaveCount(0);

  await network.die();
  await parlour.send(ann.membership, { type: 'end-match' }, { type: 'load', text: '7766' });
  await column(ann, 1).click();
  await wake(ann);
  await expect(ann.getByRole('alert')).toHaveText('The game has moved on since then.');
  await expect(pieces(ann)).toHaveCount(4);
  expect(await parlour.api.save(ann.membership)).toContain('Moves: 7 7 6 6\n');
});

test('a join whose answer is lost leaves no ghost, even after a reload', async () => {
  const host = await parlour.api.createRoom('Ann', 'tea-party');
  const page = await parlour.open(`r/${host.code}`, { allow: NETWORK_ERRORS });
  await page.route('**/members', (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel('Your name').fill('Ben');
  await press(page, 'Join');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.unrouteAll();
  await page.reload();
  await joinAs(page, 'Ben');
  await expect(players(page)).toHaveText(['Ann', 'Ben']);
});

test('a second tab can be the same member or another, and closing one leaves the member online', async () => {
  const ann = await parlour.open();
  await createRoom(ann, 'Ann');
  const [annAgain, ben] = [await ann.context().newPage(), await ann.context().newPage()];
  await annAgain.goto(ann.url());
  await press(annAgain, 'Continue as Ann');
  await ben.goto(ann.url());
  await joinAs(ben, 'Ben');
  await press(annAgain, 'Start');
  await dropPieces([ann, ben, annAgain], '123');

  await annAgain.close();
  await Promise.all([ann.reload(), ben.reload()]);
  await dropPieces([ben, ann], '4', 3);
  await expect(turn(ben)).toHaveText('Ann’s turn');
  await expect(turn(ann)).toHaveText('Your turn');
});

test('a double tap is one move, also with both seats on one device, and neither zooms nor selects', async () => {
  const [page] = await parlour.lobby('connect-four', ['Ann'], { touch: true });
  await press(page, 'Add a player here');
  await page.getByLabel('Their name').fill('Kit');
  await press(page, 'Add player', 'Start');
  await expect(turn(page)).toHaveText('Your turn, Ann');

  await holdShortTimers(page);
  await column(page, 4).tap();
  await expect.poll(() => parlour.api.save(page.membership)).toContain('Moves: 4\n');
  await expect(turn(page)).toHaveText('Your turn, Kit');
  await passTime(page, 250);
  await column(page, 4).tap({ force: true });
  await passTime(page, 1000);
  await column(page, 5).tap();
  await expect.poll(() => parlour.api.save(page.membership)).toContain('Moves: 4 5\n');

  await turn(page).dblclick();
  const traces = await page.evaluate(() => ({
    selected: String(getSelection()),
    zoomable: [...document.body.querySelectorAll('*')].filter((each) => getComputedStyle(each).touchAction === 'auto')
      .length,
  }));
  expect(traces).toEqual({ selected: '', zoomable: 0 });
});

test('after the server is killed, pages come back by themselves, the bot moves and the timer fires', async () => {
  await parlour.server.restart({ PARLOUR_BOT_DELAY_MS: '1000' });
  const options = { allow: NETWORK_ERRORS, bots: [{ kind: 'random', seed: 1 } as const] };
  const [withBot] = await parlour.match('connect-four', ['Ann'], options);
  await dropPieces([withBot], '4');
  const [timed] = await parlour.lobby('connect-four', ['Ben'], { ...options, prepare: stopSteadyClock });
  await parlour.send(timed.membership, { type: 'configure', settings: { turnSeconds: 30 } }, { type: 'start' });
  await expect(timed.getByRole('timer')).toHaveText('0:30');

  await parlour.server.kill();
  await expect(withBot.getByRole('status')).toContainText('Reconnecting');
  await parlour.server.restart({ PARLOUR_BOT_DELAY_MS: '0' });
  await expect(pieces(withBot)).toHaveCount(2);
  await expect(withBot.getByRole('status')).toBeEmpty();
  await expect(timed.getByRole('status')).toBeEmpty();
  await parlour.passTime(limits.returnGraceMs + 30_000 + limits.lagMs);
  await expect(timed.getByText(/Ben.* ran out of time/)).toBeVisible();
});

test('a page from an earlier build reloads into its seat', async () => {
  const [page] = await parlour.match('tea-party', ['Ann'], { allow: NETWORK_ERRORS });
  const build = page.locator('meta[name=build]');
  const current = (await build.getAttribute('content')) ?? '';
  await build.evaluate((meta) => meta.setAttribute('content', 'earlier'));
  await Promise.all([page.waitForEvent('load'), parlour.server.restart()]);
  await expect(build).toHaveAttribute('content', current);
  await expect(button(page, 'Spin')).toBeEnabled();
});

test('a part that cannot be fetched says so, and loads once the server is back', async () => {
  const [page] = await parlour.lobby('tea-party', ['Ann'], { allow: NETWORK_ERRORS });
  await parlour.server.kill();
  await press(page, 'Menu', 'Try again');
  await expect(page.getByText('The server cannot be reached yet.')).toBeVisible();
  await parlour.server.restart();
  await Promise.all([page.waitForEvent('load'), press(page, 'Try again')]);
  await press(page, 'Menu');
  await expect(button(page, 'Scoreboard')).toBeVisible();
});

test('a page says so when whoever runs the server closes its room', async () => {
  const host = await parlour.api.createRoom('Ann', 'connect-four');
  const ann = await parlour.enter(host);
  await runCommand(['rooms', 'close', host.code], '', { env: { PARLOUR_DATA_DIR: parlour.server.dataDir } });
  await expect(ann.getByText('This room was closed by its host, or by whoever runs the server.')).toBeVisible();
});

import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { test } from 'vitest';
import { connect } from '../../client/connection/connection.ts';
import { limits } from '../../shared/limits.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { button, dropPieces, pieces, players, press, result } from './support/actions.ts';
import { expectAccessible, expectFits, expectUncut, screenshot } from './support/checks.ts';
import { expectWordsWhole } from './support/legible.ts';
import { expect, useParlour } from './support/parlour.ts';
import { passTimeUntil, moveSteadyClock, stopSteadyClock } from './support/time.ts';

const parlour = useParlour();

const strip = (page: Page) => page.getByRole('complementary', { name: 'Tournament' });
const standings = (page: Page) => page.getByRole('rowheader');

test('a tournament goes from the lobby, by way of a ruling and a replay, to a podium and back', async () => {
  const [ann, bob] = await parlour.lobby('connect-four', ['Ann', 'Bob']);
  const { code } = ann.membership;
  for (const name of ['Cy', '=Di']) await parlour.api.joinRoom(code, { name });
  const tv = await parlour.open(`r/${code}/tv`, { screen: 'laptop' });

  await press(ann, 'Tournament');
  await expect(ann.getByRole('radio', { checked: true })).toHaveAccessibleName(/Round robin Suggested.*3 games each/);
  await expectFits(ann, { scrolls: true });
  await press(ann, 'Start the tournament');
  await expect(strip(bob)).toContainText('Round 1 of 3 · Table 2 You play =Di');
  await expect(button(bob, 'Undo')).toHaveCount(0);
  await expectFits(bob);
  const tables = tv.getByRole('group', { name: /^Table/ });
  await expect(tables).toHaveCount(2);
  await expect.poll(async () => (await tables.last().boundingBox())?.width).toBeGreaterThan(400);

  await press(ann, 'Standings', 'Games');
  await expect(ann.getByText(/ offline$/).first()).toBeVisible();
  const row = (name: string) => ann.getByRole('listitem').filter({ hasText: name });
  await row('Bob').getByRole('button', { name: 'More about this game' }).click();
  await press(ann, 'Set the result…', /Bob. wins/);
  await expect(bob.getByText(/The host gave the game to .?Bob/).first()).toBeVisible();
  await expect(bob.getByText(/resigned/)).toHaveCount(0);
  await row('Bob').getByRole('button', { name: 'More about this game' }).click();
  await press(ann, 'Replay…', 'Play it again from the start');
  await expect(strip(bob)).toBeVisible();
  await expect(tv.getByText('2 tables are still playing')).toBeVisible();
  await parlour.send(ann.membership, ...[0, 1].map((game) => ({ type: 'correct' as const, game, winners: [] })));

  await passTimeUntil(bob, expect(standings(bob)).toHaveCount(4));
  await press(bob, 'Sit out next round');
  await expect(button(bob, 'Play the next round')).toBeVisible();
  await press(ann, 'Start round 2');
  await expect(bob.getByText('You are sitting this round out.')).toBeVisible();
  await parlour.send(ann.membership, { type: 'end-tournament' });
  await passTimeUntil(tv, expect(tv.getByRole('list', { name: 'Podium' })).toBeVisible());
  await expect(standings(bob)).toHaveCount(4);
  await expectAccessible(bob);

  const [file] = await Promise.all([bob.waitForEvent('download'), press(bob, 'Download CSV')]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(/^\uFEFF[^\uFEFF]*'=Di/);
  await press(ann, 'Back to the lobby');
  await expect(players(tv)).toHaveText(['Ann', 'Bob']);
  await expect(button(ann, 'Start')).toBeVisible();
});

test('a late-comer watches a table, and can review its game afterwards', async () => {
  const pages = await parlour.lobby('connect-four', ['Ann', 'Bob']);
  const { membership } = pages[0];
  await parlour.send(membership, { type: 'start-tournament', format: 'knockout' });
  const joining = await parlour.open(`r/${membership.code}`);
  await expect(joining.getByText('A match is on. You can watch it.')).toBeVisible();
  const late = await parlour.enter(await parlour.api.joinRoom(membership.code, { name: 'Cy' }));
  await expect(late.getByText('You are watching this tournament.')).toBeVisible();
  await press(late, 'Games', 'Watch');
  await expect(players(late)).toHaveText(['Ann', 'Bob']);
  await dropPieces(pages, '44');
  await expect(pieces(late)).toHaveCount(2);

  const [host] = pages;
  await press(host, 'Menu', 'People', /Manage .?Bob/);
  await expect(button(host, 'Remove from the room')).toBeVisible();
  await expect(button(host, 'Hand over the seat')).toHaveCount(0);
  await host.keyboard.press('Escape');

  await press(pages[0], 'Menu', 'Resign', 'Resign');
  await expect(result(late)).toContainText('Bob wins');
  await press(late, 'Standings', 'Games');
  await expect(late.getByRole('link', { name: 'Review' })).toHaveAttribute('href', '/review/connect-four/44?match=1');
});

/** A room of these people. Nobody has a page open yet. */
async function gather(names: string[]) {
  const host = await parlour.api.createRoom(names[0], 'connect-four');
  const members = [host];
  for (const name of names.slice(1)) members.push(await parlour.api.joinRoom(host.code, { name }));
  return members;
}

/** Gives each of these games to whoever starts it. */
async function startersWin(host: Membership, ...games: number[]) {
  const tournament = await new Promise<Tournament>((resolve) => {
    const connection = connect(parlour.server.url, host, {
      room() {},
      ended() {},
      tournament(heard) {
        if (heard) resolve(heard);
        connection.close();
      },
    });
  });
  const winners = games.map((game) => tournament.games[game].players[0]);
  await parlour.send(host, ...games.map((game, at) => ({ type: 'correct' as const, game, winners: [winners[at]] })));
}

const longNames = [
  'Maximiliane-Charlotte',
  'Bartholomew Fairweather',
  'Wolfeschlegelsteinhausen',
  'عبد الرحمن بن محمد',
];

test('the TV shows the tie-break and whole names, and in Arabic 1½ reads from the left', async () => {
  const [host] = await gather([...longNames, 'Jo']);
  await parlour.send(host, { type: 'start-tournament', format: 'swiss', rounds: 2 });
  await startersWin(host, 0, 1);
  await parlour.send(host, { type: 'next-round' }, { type: 'correct', game: 3, winners: [] });
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop', locale: 'ar' });
  const phone = await parlour.enter(host, { locale: 'ar', dark: true });
  await expect(tv.getByRole('columnheader')).toHaveCount(4);
  await expectWordsWhole(tv.locator('thead'));
  await screenshot(tv, 'swiss-wall-ar');
  await parlour.send(host, { type: 'correct', game: 4, winners: [] });

  const readsFromTheLeft = (element: Element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()!;
    const [whole, half] = [0, 1].map((offset) => {
      const range = new Range();
      range.setStart(text, text.textContent!.indexOf('1½') + offset);
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    });
    return whole < half;
  };
  for (const [name, page] of Object.entries({ tv, phone })) {
    await passTimeUntil(page, expect(page.locator('.podium')).toBeVisible());
    await screenshot(page, `swiss-podium-ar-${name}`);
    await expectUncut(page.locator('.podium .name'));
    for (const part of ['.podium', '.ranking']) {
      expect(await page.locator(part).getByText('1½').first().evaluate(readsFromTheLeft)).toBe(true);
    }
  }
  await expectUncut(tv.getByRole('rowheader'));
  await expect(tv.locator('.tv-tie-break')).toBeInViewport({ ratio: 1 });
});

test('four long names on one step of the podium fit the TV', async () => {
  const [host] = await gather(longNames);
  const draws = [0, 1].map((game) => ({ type: 'correct' as const, game, winners: [] }));
  await parlour.send(host, { type: 'start-tournament', format: 'round-robin' }, ...draws, { type: 'end-tournament' });
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop', locale: 'de', dark: true });
  await expect(tv.locator('.step-1 .name')).toHaveCount(4);
  await screenshot(tv, 'shared-podium');
  await expectUncut(tv.locator('.podium .name'));
  await expectWordsWhole(tv.locator('thead'));
  for (const part of ['.podium', '.tv-tie-break']) await expect(tv.locator(part)).toBeInViewport({ ratio: 1 });
});

test('removing a finalist says who wins by it, and the bracket shows the champion', async () => {
  const [host] = await gather(['Host', ...longNames]);
  const page = await parlour.enter(host);
  await press(page, 'Tournament');
  await page.getByText('5 players take part').click();
  await page.getByRole('checkbox', { name: 'Host' }).uncheck();
  await page.getByRole('radio', { name: /^Knockout/ }).check();
  await press(page, 'Start the tournament');
  await expect(page.getByText('You are watching this tournament.')).toBeVisible();
  const tv = await parlour.open(`r/${host.code}/tv`, { screen: 'laptop' });
  const [champion, , leaver] = longNames;
  await startersWin(host, 0, 1);

  await press(page, 'Menu', 'People', new RegExp(`Manage .?${leaver}`), 'Remove from the room');
  await expect(page.getByRole('dialog')).toContainText(`${champion} gets a win without playing.`);
  await expect(page.getByRole('dialog')).toContainText('That ends the tournament.');
  await screenshot(page, 'remove-finalist');
  await press(page, 'Remove');
  await passTimeUntil(tv, expect(tv.locator('.step-1 .name')).toHaveText(champion));
  await expect(tv.locator('.bracket-round').last().locator('.won .name')).toHaveText(champion);
  await expectUncut(tv.locator('.podium .name'));
  await screenshot(tv, 'knockout-podium');
});

test('withdrawing a player names their opponents, and a knockout that is ended early crowns nobody', async () => {
  const [host] = await gather(['Ann', 'Bob', 'Cy', 'Di']);
  await parlour.send(host, { type: 'start-tournament', format: 'round-robin' });
  const ann = await parlour.enter(host);
  await press(ann, 'Standings', 'Manage', /Withdraw .?Bob/);
  await expect(ann.getByRole('dialog')).toContainText(
    /Bob forfeits the game in hand, and Di wins it\..* Ann and Cy each get a win without playing\./,
  );
  await screenshot(ann, 'withdraw');
  await ann.keyboard.press('Escape');

  await parlour.send(host, { type: 'end-tournament' }, { type: 'close-tournament' });
  await parlour.api.joinRoom(host.code, { name: 'Ed' });
  await parlour.send(host, { type: 'start-tournament', format: 'knockout' }, { type: 'end-tournament' });
  await passTimeUntil(ann, expect(ann.getByText('Nobody won the final, so there is no champion.')).toBeVisible());
  await expect(ann.locator('.rank-1, .rank-2, .rank-3')).toHaveCount(0);
  await screenshot(ann, 'no-champion');
});

test.each(['en-US', 'ar'])('at 320 px in %s, chat covers neither the lobby nor the overview', async (locale) => {
  const [host, bob] = await gather(['Ann', 'Bob', 'Cy', 'Di']);
  const ann = await parlour.enter(host, { locale });
  await ann.setViewportSize({ width: 320, height: 568 });

  async function expectClearOf(part: Locator, word: string) {
    await expect(part).toBeVisible();
    await parlour.send(
      bob,
      { type: 'chat', text: 'Hello' },
      { type: 'chat', text: `${word} is where we all are, and this goes on for a while yet` },
    );
    const bubble = ann.locator('.bubbles .chat-line').filter({ hasText: word });
    const [box, below, tools] = await Promise.all(
      [bubble, part, ann.locator('.top-tools')].map((each) => each.boundingBox()),
    );
    await screenshot(ann, `chat-${word}-${locale}`);
    expect(box!.y + box!.height).toBeLessThanOrEqual(below!.y);
    expect(box!.x + box!.width <= tools!.x || box!.x >= tools!.x + tools!.width).toBe(true);
  }

  await expectClearOf(ann.locator('.lobby'), 'Lobby');
  await parlour.send(host, { type: 'start-tournament', format: 'swiss' });
  await startersWin(host, 0, 1);
  await passTimeUntil(ann, ann.locator('.overview').waitFor());
  await expectClearOf(ann.locator('.overview'), 'Overview');
});

test('one player cannot start a tournament until a bot fills in', async () => {
  const [ann] = await parlour.lobby('tea-party', ['Ann']);
  await press(ann, 'Tournament');
  await expect(button(ann, 'Start the tournament')).toBeDisabled();
  await press(ann, 'Fill in with 1 bot');
  await expect(ann.getByText('2 players take part')).toBeVisible();
  await press(ann, 'Start the tournament');
  await expect(strip(ann)).toContainText('Perfect bot');
});

test('a clock warns when low and loses the match, whatever the time of day on the device', async () => {
  const [ann, bob] = await parlour.lobby('connect-four', ['Ann', 'Bob'], {
    prepare: (context) =>
      Promise.all([stopSteadyClock(context), context.addInitScript(() => void (Date.now = () => 86_400_000))]),
  });
  await ann.getByLabel('Clock').selectOption('3+2');
  await expect(bob.getByLabel('Clock')).toHaveValue('3+2');
  await press(ann, 'Start');
  await expect(bob.getByRole('timer')).toHaveText(['3:00', '3:00']);
  await Promise.all([parlour.passTime(20_500), moveSteadyClock(bob, 20_500)]);
  await expect(bob.getByRole('timer')).toHaveText(['2:40', '3:00']);

  await parlour.send(ann.membership, { type: 'end-match' });
  await ann.getByLabel('Clock').selectOption('custom');
  await ann.getByRole('spinbutton', { name: 'Minutes each' }).fill('0.05');
  await press(ann, 'Set clock', 'Start');
  await expect(bob.getByRole('timer')).toHaveText(['0:03.0', '0:03.0']);
  await parlour.passTime(3000 + limits.lagMs);
  await expect(result(bob)).toContainText('Bob wins on time');
  await expect(bob.getByRole('timer')).toHaveText(['0:00.0', '0:03.0']);
  await expect(bob.getByRole('timer').first()).toHaveClass(/low/);
});

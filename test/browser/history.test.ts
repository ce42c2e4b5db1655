import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { describe, it, onTestFinished } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { handingIn, hostSends, playOut } from '../support/play-out.ts';
import { gather, type Player } from '../support/player.ts';
import { button, openHistory, pieces, press, result } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { passTimeUntil } from './support/time.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const rows = (page: Page) => page.locator('.history-list').getByRole('listitem');
const drawings = (page: Page) => page.getByRole('img', { name: /A drawing by/ });
const membershipOf = ({ code, member, token }: Player) => ({ code, member, token });

async function downloaded(page: Page, ...names: string[]) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, ...names)]);
  return readFileSync(await download.path(), 'latin1');
}

async function played(url: string, game: GameId, names: string[]) {
  const players = await gather(url, game, names);
  for (const { close } of players) onTestFinished(close);
  await hostSends(players, { type: 'start' });
  await playOut(players, handingIn(['A cat', '<b>A dog</b>', 'A fish'], ['11AAAAgggg', '22ggAAAAgg']));
  return players;
}

describe('a history', () => {
  const parlour = useParlour();

  it('keeps drawings past a rematch, hangs them in an album, and shows them on the TV', async () => {
    const players = await played(parlour.server.url, 'pass-the-picture', ['Ann', 'Bo', 'Cy']);
    // The page's day is the server's, even if midnight passes.
    const now = await parlour.passTime(0);
    const prepare = (context: BrowserContext) => context.addInitScript((now) => void (Date.now = () => now), now);
    const ann = await parlour.enter(membershipOf(players[0]), { allow: NETWORK_ERRORS, prepare });
    await openHistory(ann);
    await press(ann, 'Save this game');
    const instead = ann.getByRole('dialog').getByRole('button', { name: 'Download everything' });
    const [zip] = await Promise.all([ann.waitForEvent('download'), instead.click()]);
    expect(readFileSync(await zip.path(), 'latin1')).toMatch(/^PK/);
    await link(ann, 'Room').click();
    await hostSends(players, { type: 'rematch' }, { type: 'end-match' });
    const tv = await parlour.open(`r/${players[0].code}/tv`, { screen: 'tv' });

    await openHistory(ann);
    await expect(rows(ann)).toHaveText([/Pass the Picture.*Ann.*Bo.*Cy/]);
    await expect(ann.getByRole('heading', { name: 'Today' })).toBeVisible();
    await link(ann, 'Album').click();
    await ann.reload();
    await expect(drawings(ann)).toHaveCount(3);
    await expectFits(ann, { scrolls: true });
    await expectAccessible(ann);

    await press(ann, 'Show on the TV');
    await expect(tv.getByRole('figure')).toContainText('A cat');
    await ann.getByRole('button', { name: /<b>A dog<\/b>/ }).click();
    await ann.getByRole('dialog').getByRole('button', { name: 'Show on the TV' }).click();
    await expect(tv.getByRole('figure')).toContainText('<b>A dog</b>');
    await expect(ann.getByRole('dialog').getByRole('button', { name: 'Stop showing' })).toBeVisible();
    await press(ann, 'Next drawing');
    await expect(tv.getByRole('figure')).toContainText('A fish');
    await expect(drawings(tv)).toHaveAttribute('aria-busy', 'false');

    await link(ann, 'Open this match').click();
    await expect(ann.getByRole('list', { name: 'Pages' })).toContainText('A cat');
    await hostSends(players, { type: 'start' });
    await expect(ann.getByRole('textbox')).toBeVisible();
    await expect(tv.getByRole('figure')).toHaveCount(0);
  });

  it('goes through the drawings of every match on the TV, by itself', async () => {
    const players = await played(parlour.server.url, 'pass-the-picture', ['Ann', 'Bo', 'Cy']);
    await hostSends(players, { type: 'rematch' });
    await playOut(players, handingIn(['One', 'Two', 'Three'], ['11AAAA']));
    await hostSends(players, { type: 'end-match' });
    const tv = await parlour.open(`r/${players[0].code}/tv`, { screen: 'tv' });
    await expect(tv.getByRole('main')).toContainText('Cy');
    const shown = await tv.evaluateHandle(() => {
      const captions = new Set<string | undefined>();
      const note = () => captions.add(document.querySelector('.frame-caption')?.textContent);
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
      return captions;
    });
    await hostSends(players, { type: 'show-history', entry: null, album: true });

    const inOrder = () => shown.evaluate((captions) => [...captions].filter(Boolean));
    const everyOne = expect.poll(inOrder).toEqual(['Two', 'Three', 'One', 'A cat', '<b>A dog</b>', 'A fish']);
    await passTimeUntil(tv, everyOne, 10_000);
  });

  it('is private from a newcomer until it is shared, and the host deletes an entry and then the room', async () => {
    const players = await played(parlour.server.url, 'connect-four', ['Ann', 'Bo']);
    const ann = await parlour.enter(membershipOf(players[0]), { allow: NETWORK_ERRORS });
    const newcomer = await parlour.api.joinRoom(players[0].code, { name: 'Di' });
    const di = await parlour.enter(newcomer, { allow: NETWORK_ERRORS });
    await openHistory(di);
    await link(di, /Ann.* won.*Private/).click();
    await expect(di.getByRole('main')).toContainText('This was before you came');
    await screenshot(di, 'history-private');

    await press(ann, 'Menu', 'Settings');
    await ann.getByRole('switch', { name: /Share the history/ }).click();
    await expect(pieces(di)).toHaveCount(19);
    expect(await downloaded(di, 'Save file')).toBe(await parlour.api.save(players[0]));
    await expect(button(di, 'Delete…')).toHaveCount(0);
    await link(di, 'History').click();

    await press(ann, 'Close');
    await openHistory(ann);
    await rows(ann).click();
    await press(ann, 'Delete…', 'Delete for good');
    for (const page of [ann, di]) await expect(page.getByRole('main')).toContainText('Nothing here yet');
    await screenshot(di, 'history-empty');
    await link(ann, 'Room').click();
    await press(ann, 'Menu', 'Settings', 'Delete this room…', 'Delete the room for good');
    await expect(di.getByRole('heading', { name: 'This room has closed' })).toBeVisible();
  });

  it('reads on past a page, and opens a tournament as its podium, games and CSV', async () => {
    const players = await played(parlour.server.url, 'connect-four', ['Ann', 'Bo']);
    for (let count = 0; count < 50; count++) {
      await hostSends(players, { type: 'load', text: '121212' });
      await playOut(players);
    }
    await hostSends(players, { type: 'end-match' }, { type: 'start-tournament', format: 'knockout' });
    await playOut(players);
    await hostSends(players, { type: 'close-tournament' });

    const bo = await parlour.enter(membershipOf(players[1]));
    await openHistory(bo);
    await expect(rows(bo)).toHaveCount(49);
    await rows(bo).last().scrollIntoViewIfNeeded();
    await expect(rows(bo)).toHaveCount(52);
    await link(bo, /tournament/).click();
    await expect(bo.getByRole('list', { name: 'Podium' })).toBeVisible();
    expect(await downloaded(bo, 'Download CSV')).toContain('"Place","Name","Points"');
    await bo.getByRole('main').getByRole('link').click();
    await expect(pieces(bo)).toHaveCount(19);
    await link(bo, 'History').click();
    await expect(bo.getByRole('list', { name: 'Podium' })).toBeVisible();
  });
});

describe('a full history', () => {
  const parlour = useParlour({ PARLOUR_HISTORY_MB: '0' });

  it('tells the room, and offers the host the download before a rematch', async () => {
    const players = await played(parlour.server.url, 'connect-four', ['Ann', 'Bo']);
    const [ann, bo] = await Promise.all(players.map((player) => parlour.enter(membershipOf(player))));
    for (const page of [ann, bo]) await expect(page.getByRole('alert')).toContainText('The history is full');
    await press(ann, 'Rematch', 'Close');
    await expect(result(bo)).toBeVisible();
    expect(await downloaded(ann, 'Rematch', 'Download everything')).toContain('connect-four');
    await screenshot(ann, 'history-full');
    await press(ann, 'Move on');
    await expect(pieces(bo)).toHaveCount(0);
  });
});

import type { Page } from '@playwright/test';
import { test } from 'vitest';
import type { Summary } from '../../shared/protocol/summary.ts';
import { press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const rows = (page: Page, name: string) => page.getByRole('table', { name }).getByRole('row');

test('a named room shows its season on a phone and on the TV, and follows each result', async () => {
  const [ann, ben] = await parlour.lobby('connect-four', ['Ann', 'Ben']);
  const tv = await parlour.open(`r/${ann.membership.code}/tv`, { screen: 'tv' });
  async function resign(loser: typeof ann, seat: number) {
    await parlour.send(ann.membership, { type: 'start' });
    const [room] = (await parlour.api.summarise([loser.membership])).rooms as Summary[];
    await parlour.send(loser.membership, { type: 'resign', seat, decision: room.match!.decision });
    await parlour.send(ann.membership, { type: 'end-match' });
  }
  await press(ann, 'Menu', 'Settings', 'Name the room');
  await ann.getByRole('textbox', { name: 'Name of the room' }).fill('Fridays at the Crown & Anchor');
  await press(ann, 'Change name');
  await expect(ben.getByRole('heading', { level: 1 })).toHaveText('Connect Four Fridays at the Crown & Anchor');
  await expect(tv.getByText('Fridays at the Crown & Anchor')).toBeVisible();
  await expectFits(ben, { scrolls: true });
  await screenshot(ben, 'season-lobby');

  await resign(ben, 1);
  await press(ben, 'Menu', 'Scoreboard');
  await expect(rows(ben, 'Standings')).toHaveText(['PlayerWonPlayed', 'Ann11', 'Ben01']);
  await resign(ben, 1);
  await expect(rows(ben, 'Head to head')).toHaveText(['AgainstWonDrawnLost', 'Ann002']);
  await expect(rows(tv, 'Tonight')).toHaveText(['TonightWonPlayed', 'Ann22', 'Ben02']);
  await expect(rows(tv, 'All time')).toHaveText([/Rating/, /^Fox bot1430/, /^Ann1220\?/, /^Ben780\?/]);
  await screenshot(ben, 'season-tonight');
  await screenshot(tv, 'season-tv');

  await press(ben, 'Ratings in Connect Four');
  await expect(rows(ben, 'Standings').locator('.name')).toHaveText(
    ['Perfect', 'Owl', 'Fox', 'Ann', 'Kitten', 'Ben', 'Duckling'].map((name) => new RegExp(`^${name}`)),
  );
  await expectFits(ben, { scrolls: true });
  await expectAccessible(ben);
  await screenshot(ben, 'season-ratings');

  await ann.getByRole('link', { name: 'Home' }).click();
  await expect(ann.getByRole('link', { name: /^Fridays at the Crown/ })).toBeVisible();
  await screenshot(ann, 'season-home');
}, 120_000);

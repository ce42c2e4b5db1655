import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { it } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { button, result } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const example = (file: string) => fileURLToPath(new URL(`../../examples/name-the-cat/${file}`, import.meta.url));
const allParts = fileURLToPath(new URL('../fixtures/kit/all-parts.js', import.meta.url));
const parlour = useParlour({ PARLOUR_GAMES: `${example('game.ts')},${allParts}` });

const entry = (page: Page) => page.locator('.table').getByRole('textbox');

/** With an hour for each phase, so that no test races the timer. */
async function gather(names: string[]) {
  const host = await parlour.api.createRoom(names[0], 'name-the-cat' as GameId);
  const members = [host];
  for (const name of names.slice(1)) members.push(await parlour.api.joinRoom(host.code, { name }));
  return {
    members,
    begin: () => parlour.send(host, { type: 'set-options', options: { seconds: 3600 } }, { type: 'start' }),
  };
}

it('is the screen that the manual shows', () => {
  expect(readFileSync('docs/game-screens.md', 'utf8')).toContain(readFileSync(example('screen.tsx'), 'utf8'));
});

it('plays a plug-in’s screen made of the kit’s parts, in two languages and with a watcher', async () => {
  const { members, begin } = await gather(['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = await Promise.all(
    members.map((member, seat) => parlour.enter(member, seat === 1 ? { locale: 'de', dark: true } : {})),
  );
  await begin();

  await ann.getByLabel('Your idea').fill('<b>Biscuit');
  await ann.keyboard.press('Enter');
  await bo.getByLabel('Deine Idee').fill('Mieze');
  await expect(entry(bo)).toHaveAccessibleDescription('Noch 25 Zeichen');
  await screenshot(bo, 'kit-entry');
  await expectFits(bo);
  await expectAccessible(bo);
  await button(bo, 'Fertig').click();

  // Cy never hands in. What is typed outlasts a reload, reaches another device, and counts when the host moves on.
  await entry(cy).fill('Sir Pounce');
  await cy.reload();
  await expect(entry(cy)).toHaveValue('Sir Pounce');
  await expect(entry(await parlour.enter(cy.membership))).toHaveValue('Sir Pounce');
  for (const page of [ann, bo]) await expect(entry(page)).toBeHidden();
  await button(ann, 'Move on').click();

  const watcher = await parlour.enter(await parlour.api.joinRoom(ann.membership.code, { name: 'Di' }));
  await button(watcher, /Sir Pounce/).click();
  await expect(button(watcher, /Sir Pounce/)).toHaveAttribute('aria-pressed', 'true');
  await expect(button(ann, /<b>Biscuit/)).toBeDisabled();
  await screenshot(ann, 'kit-vote');
  await expectFits(ann);
  await expectAccessible(ann);
  await ann.keyboard.press('3');
  await button(bo, /Biscuit/).click();
  await button(cy, /Mieze/).click();

  await expect(bo.getByRole('region', { name: 'Ergebnis' })).toContainText('Die Katze heißt Sir Pounce');
  await expect(button(bo, /Sir Pounce/)).toHaveAccessibleName(/2 Stimmen Die meisten Stimmen/);
  await expect(ann.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText([
    'Cy1 2 points',
    'AnnBo2 1 point',
  ]);
  const tv = await parlour.open(`r/${ann.membership.code}/tv`, { screen: 'landscape' });
  await expect(tv.getByRole('list', { name: 'Podium' })).toBeInViewport({ ratio: 1 });
  await screenshot(bo, 'kit-result');
  await expectAccessible(bo);
});

it('shows a screen’s own options and story, and the page’s words where its own fail', async () => {
  const [ann, bo] = await parlour.lobby('all-parts' as GameId, ['Ann', 'Bo'], { allow: /gives up/ });
  await ann.getByLabel('Pace').selectOption('fast');
  await expect(bo.getByText('A fast match')).toBeVisible();
  await expect(bo.getByLabel('Pace')).toBeHidden();
  await button(ann, 'Start').click();
  await expect(ann.locator('.turn')).toHaveText('Nearly over, at a fast pace');
  await button(ann, 'End it').click();
  await ann.getByRole('dialog').getByRole('button', { name: 'End it' }).click();
  await expect(result(bo)).toContainText('Ann wins');
  const late = await parlour.enter(await parlour.api.joinRoom(ann.membership.code, { name: 'Cy' }), {
    allow: /gives up/,
  });
  await expect(late.getByText('You missed it')).toBeVisible();
  await expect(bo.getByText('You missed it')).toBeHidden();

  await bo.goto(`r/${bo.membership.code}/history`);
  await bo.getByRole('link', { name: /All Parts/ }).click();
  await expect(bo.getByText('It was fast for Ann')).toBeVisible();
});

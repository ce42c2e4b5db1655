import { fileURLToPath } from 'node:url';
import { it } from 'vitest';
import { pickGame } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour({ PARLOUR_GAMES: fileURLToPath(new URL('../../examples/reversi', import.meta.url)) });

it('offers its levels for a plug-in, and seats the one that is picked', async () => {
  const page = await parlour.open();
  await pickGame(page, 'Reversi');
  const bots = page.getByRole('dialog').getByRole('button', { name: / bot/ });
  await expect(bots).toHaveText([/^Rookie bot Easy/, /^Thinker bot Medium/, /^Mastermind bot Hard/, /^Random bot/]);
  await screenshot(page, 'search-bot-picker');
  await expectFits(page, { scrolls: true });
  await expectAccessible(page);
  await bots.nth(1).click();
  await expect(bots).toHaveCount(0);
  await expect(page.getByText('Thinker bot').first()).toBeVisible();
});

it("is among Connect Four's custom bots", async () => {
  const page = await parlour.open('', { dark: true });
  await page.getByRole('group', { name: 'Connect Four' }).getByRole('button', { name: 'Play the computer' }).click();
  await page.getByText('Custom').click();
  await page.getByLabel('Level').fill('1');
  await screenshot(page, 'search-bot-custom');
  await page.getByRole('button', { name: 'Choose Monte Carlo' }).click();
  await expect(page.getByText('Rookie bot').first()).toBeVisible();
});

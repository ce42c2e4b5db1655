import type { Page } from '@playwright/test';
import { it } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { button, press, turn } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';
import { said, withVoices } from './support/speech.ts';

const parlour = useParlour();
const LONG = 'My uncle’s third-best trousers, which he is <b>still</b> wearing as we speak';

const answer = (page: Page, text: string) => page.locator('.kit-choice', { hasText: text });

async function write(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await press(page, 'Done');
}

it('plays a round with a TV and a watcher, hands in what was only typed, and keeps the best answer', async () => {
  const pages = await parlour.lobby('last-laugh', ['Ann', 'Bo', 'Cy'], withVoices('en-US'));
  const [ann, bo, cy] = pages;
  const { code } = ann.membership;
  await ann.getByRole('combobox', { name: 'Time for a round' }).selectOption('No time limit');
  await expect(bo.getByText('No time limit')).toBeVisible();
  await press(cy, 'Menu', 'Settings');
  await cy.getByRole('switch', { name: 'Read aloud' }).click();
  await press(cy, 'Close');
  await press(ann, 'Start');
  const tv = await parlour.open(`r/${code}/tv`, { screen: 'laptop', ...withVoices('en-US') });
  await press(tv, 'Read aloud');
  await expect(turn(tv)).toHaveText('Round 1 of 5');
  const di = await parlour.enter(await parlour.api.joinRoom(code, { name: 'Di' }));

  const prompt = 'A teacher’s comment that is trying very hard to be kind';
  await expect(cy.locator('.ll-prompt h2')).toHaveText(prompt);
  await cy.getByRole('textbox').click();
  await expect.poll(() => said(cy)).toContain('Your prompt is on your own screen.');
  expect(await said(cy)).not.toContain(prompt);
  await press(cy, 'Read it to me');
  expect(await said(cy)).toContain(prompt);
  await screenshot(cy, 'last-laugh-writing');

  await write(ann, 'Something rude');
  await write(bo, LONG);
  await expect(tv.getByRole('img', { name: 'Handed in' })).toHaveCount(2);
  await cy.getByRole('textbox').fill('Half a thou');
  await expectAccessible(cy);
  const cysSummary = async () => JSON.stringify(await parlour.api.summarise([{ code, token: cy.membership.token }]));
  await expect.poll(cysSummary).toContain('Half a thou');
  await press(ann, 'Move on');
  await ann.getByRole('dialog').getByRole('button', { name: 'Move on' }).click();

  // The round waits a few seconds for last drafts.
  await expect.poll(cysSummary).toContain('"closing":true');
  await parlour.passTime(3000 + limits.lagMs);
  await expect(answer(cy, 'Half a thou')).toBeDisabled();
  await expect(tv.getByRole('main')).toContainText(LONG);
  await expect.poll(() => said(tv)).toContain(LONG);
  await press(ann, 'Hide an answer');
  await ann.getByRole('group', { name: 'Hide an answer' }).getByRole('button', { name: 'Something rude' }).click();
  await expect(answer(tv, 'Hidden by the host')).toBeVisible();
  await answer(di, LONG).click();
  await expect(answer(di, LONG)).toHaveAttribute('aria-pressed', 'true');
  await expectFits(ann);
  await expectAccessible(ann);
  await screenshot(tv, 'last-laugh-vote');
  for (const page of pages) await answer(page, page === bo ? 'Half a thou' : LONG).click();

  await expect(answer(tv, LONG)).toContainText(/Bo\s*75 points/);
  await expect.poll(() => tv.locator('.kit-fit').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  for (const page of pages) await press(page, 'Ready');
  await expect(turn(tv)).toHaveText('Round 2 of 5');
  await expect(button(bo, 'Done')).toBeVisible();

  await parlour.send(ann.membership, { type: 'leave' });
  await parlour.send(cy.membership, { type: 'leave' });
  await expect(bo.getByRole('heading', { name: 'The best answers' })).toBeVisible();
  await bo.goto(`r/${code}/history/1`);
  await expect(bo.locator('.ll-best')).toContainText(LONG);
  await expect(bo.getByRole('main')).not.toContainText('Something rude');
  await expectAccessible(bo);
});

import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { button, openHistory, press, result } from './support/actions.ts';
import { expectAccessible, expectFits } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const EVERYONES = [/^Invite/, /^Scoreboard/, /^How to play/];
const SECTIONS = [/^People/, /^History/, /^Settings/];
const entries = (page: Page) => page.locator('.dialog-body .button');

test('the menu offers each person only what they can do, and saves are in the history', async () => {
  const [ann, ben, cat] = await parlour.match('connect-four', ['Ann', 'Ben', 'Cat']);
  for (const page of [ann, cat]) await press(page, 'Menu');
  await expect(entries(ann)).toHaveText([...EVERYONES, ...SECTIONS, 'Resign', 'End match', 'Leave room']);
  await expect(entries(cat)).toHaveText([...EVERYONES, ...SECTIONS, 'Leave room']);
  await expectFits(ann);

  await press(ben, 'Menu', 'Resign', 'Resign');
  await expect(result(ben)).toBeVisible();
  await openHistory(ben);
  await expect(ben.locator('.history-saves .button')).toHaveText(['Save this game']);
  await expectAccessible(ben);

  await expect(entries(ann)).toHaveText([...EVERYONES, /^Change game/, ...SECTIONS, 'Leave room']);
  await press(ann, 'Change game', 'Change seats');
  await expect(button(ann, 'Start')).toBeVisible();
});

test('a guest’s settings show only what the host has changed in the room', async () => {
  const [ann, ben] = await parlour.lobby('connect-four', ['Ann', 'Ben']);
  const rows = ben.getByRole('dialog').locator('.people').nth(1).locator('.person');
  await press(ben, 'Menu', 'Settings');
  await expect(ben.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText(['This device']);
  await parlour.send(ann.membership, {
    type: 'configure',
    settings: { chat: false, shareHistory: true, turnSeconds: 30 },
  });
  await expect(rows).toHaveText([/^Chat/, /^Share the history/, /^Turn timer/]);
});

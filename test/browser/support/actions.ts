import type { Page } from '@playwright/test';
import { expect } from './parlour.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const turn = (page: Page) => page.locator('.turn');
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const players = (page: Page) => page.getByRole('list', { name: 'Players' }).locator('.name');
export const pieces = (page: Page) => page.locator('.c4-piece');
export const column = (page: Page, number: number) => button(page, new RegExp(`^Column ${number}`));

/** Presses each button in turn. */
export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

/** On the home page, the card of any game but the first. */
export const gameCard = (page: Page, title: string) =>
  page.getByRole('list', { name: 'Games' }).getByRole('button', { name: title });

/** Opens such a card, and chooses a way to play. */
export async function pickGame(page: Page, title: string, way = 'Play the computer') {
  await gameCard(page, title).click();
  await page.getByRole('dialog').getByRole('button', { name: way }).click();
}

export async function openHistory(page: Page) {
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'History', exact: true }).click();
}

/** Downloads the match in hand, and leaves the page at the history. */
export async function saveGame(page: Page) {
  await openHistory(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save this game')]);
  return download;
}

/** A room for Connect Four, from the home page. */
export async function createRoom(page: Page, name: string) {
  await button(page, 'Play with friends').first().click();
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Create room');
  await expect(button(page, 'Menu')).toBeVisible();
}

export async function joinAs(page: Page, name: string) {
  await page.getByLabel(/your name/i).fill(name);
  await press(page, 'Join');
  await expect(button(page, 'Menu')).toBeVisible();
}

/** Plays Connect Four by clicking, the pages taking turns, on a board that has `before` pieces. */
export async function dropPieces(pages: Page[], columns: string, before = 0) {
  for (const [ply, number] of [...columns].entries()) {
    await column(pages[ply % pages.length], Number(number)).click();
    for (const page of pages) await expect(pieces(page)).toHaveCount(before + ply + 1);
  }
}

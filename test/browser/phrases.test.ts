import { readFileSync } from 'node:fs';
import { describe, it, onTestFinished } from 'vitest';
import { gather } from '../support/player.ts';
import { button, press } from './support/actions.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { expect, useParlour } from './support/parlour.ts';

describe('a host', () => {
  const parlour = useParlour();

  it('is offered the games that suit nine first, and gives Last Laugh a column from Excel', async () => {
    const players = await gather(parlour.server.url, 'connect-four', [...'ABCDEFGHI']);
    for (const { close } of players) onTestFinished(close);
    const { code, member, token } = players[0];
    const host = await parlour.enter({ code, member, token });
    await press(host, 'Change game');
    await expect(host.locator('.game-choice')).toHaveText([
      /Quest.*About 5 min$/,
      /Pass the Picture/,
      /Last Laugh/,
      /Wolves/,
      /Tea Party.*1 would watch/,
      /Connect Four.*7 would watch/,
    ]);
    await screenshot(host, 'game-picker');
    await host.getByRole('button', { name: /Last Laugh/ }).click();

    await press(host, 'Your own phrases');
    const choose = (text: string) =>
      host.locator('[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await choose('A cat,easy\r\nA dog,hard\r\n');
    await expect(host.getByRole('alert')).toContainText('several columns');
    await choose('\ufeffPrompt\r\n"Why <b>Ann</b> is late, again"\r\n');
    await expect(host.getByText('Is the file’s first row a heading?')).toContainText('Prompt');
    await expect(button(host, 'Add to the list')).toBeDisabled();
    await screenshot(host, 'phrases-heading');
    await press(host, 'Yes, leave it out');
    await expect(host.getByRole('textbox')).toHaveValue('Why <b>Ann</b> is late, again');
    await press(host, 'Add to the list');
    await host.getByRole('switch', { name: /Use only these/ }).click();
    await expect(host.getByRole('switch')).toBeChecked();
    await expect(host.getByRole('textbox')).toHaveValue('');
    await press(host, 'Show the list');
    await expect(host.getByRole('textbox', { name: 'Your own phrases' })).toHaveValue('Why <b>Ann</b> is late, again');
    const [download] = await Promise.all([host.waitForEvent('download'), press(host, 'Download the list')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('Why <b>Ann</b> is late, again\n');
    await expectFits(host, { scrolls: true });
    await expectAccessible(host);
    await screenshot(host, 'own-phrases');
    await press(host, 'Close');
    await expect(button(host, '1 phrase of our own')).toBeVisible();
  });

  it('changes the phrases while setting up a tournament, and keeps what was chosen', async () => {
    const [host] = await parlour.lobby('last-laugh', ['Ann']);
    const dialog = host.getByRole('dialog');
    const tap = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
    await press(host, 'Menu');
    for (const name of ['Change game', 'Tournament']) await tap(name);
    await dialog.getByRole('switch').last().click();
    await tap('Your own phrases');
    await dialog.getByRole('textbox').fill('A bad name for a boat');
    for (const name of ['Add to the list', 'Delete the list…', 'Cancel', 'Back']) await tap(name);
    await expect(dialog.getByRole('switch').last()).toBeChecked();
    await screenshot(host, 'tournament-phrases');
    for (const name of ['1 phrase of our own', 'Delete the list…', 'Delete the list']) await tap(name);
    await expect(dialog.getByRole('switch')).toHaveCount(0);
  });
});

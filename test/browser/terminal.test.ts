import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { runCommand, startCommand } from '../support/command.ts';
import { temporaryFolder } from '../support/folder.ts';
import { pieces, saveGame } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

it('a terminal player and a page play a game in one room', async () => {
  const [page] = await parlour.lobby('connect-four', ['Ann']);
  const terminal = startCommand(['join', page.url(), '--name', 'Bo']);
  await terminal.sees('Seat 2: Bo (you)');
  await page.getByRole('button', { name: /^Start/ }).click();

  for (const [index, column] of [1, 2, 1, 2].entries()) {
    await page.getByRole('button', { name: new RegExp(`^Column ${column}`) }).click();
    await terminal.sees(`Red (Ann) plays column ${column}.`);
    terminal.type('7');
    await page
      .getByRole('button', { name: new RegExp(`^Column 7: from the bottom( Black,?){${index + 1}}$`, 'i') })
      .waitFor();
  }

  await terminal.sees('Black (Bo) wins!');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Bo wins');
});

it('a game saved in the terminal carries on in the browser, and back again, with its bot', async () => {
  const folder = temporaryFolder();
  const opponent = 'play connect-four --vs random --seed 7';
  await runCommand(opponent, ['1', 'save first.txt', '2', '3', 'save straight.txt'], { folder });

  const page = await parlour.open();
  await page.getByRole('button', { name: 'Load a saved game' }).click();
  await page.locator('input[type=file]').setInputFiles(join(folder, 'first.txt'));
  await page.getByRole('button', { name: /^Column 2/ }).click();
  await expect(pieces(page)).toHaveCount(4);
  const download = await saveGame(page);
  await download.saveAs(join(folder, 'second.txt'));

  await runCommand('play connect-four --load second.txt', ['3', 'save third.txt'], { folder });
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  expect(read('third.txt')).toBe(read('straight.txt'));
});

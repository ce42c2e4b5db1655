import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { test } from 'vitest';
import { LONGEST_GAME, replayOf } from '../support/replay.ts';
import { dropPieces, pieces, players, press, saveGame } from './support/actions.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';

const parlour = useParlour();

async function pick(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a file')]);
  await chooser.setFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
}

async function drop(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], 'game.txt'));
    return transfer;
  }, text);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a downloaded game, saved again as UTF-16, carries on from the home page with its bot', async () => {
  const [page] = await parlour.match('connect-four', ['Zoë'], { bots: [{ kind: 'minimax', depth: 2 }] });
  await press(page, /^Column 4/);
  await expect(pieces(page)).toHaveCount(2);
  const download = await saveGame(page);
  expect(download.suggestedFilename()).toMatch(/^connect-four-\d{4}(-\d\d){4}\.txt$/);
  const text = readFileSync(await download.path(), 'utf8');

  const other = await parlour.open();
  await press(other, 'Load a saved game');
  await pick(other, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(players(other)).toHaveText(['Zoë', 'Minimax 2 bot']);
  await press(other, /^Column 1/);
  await expect(pieces(other)).toHaveCount(4);
});

test('an indented replay from Kaggle opens with its players, dropped, pasted or chosen as UTF-16', async () => {
  const text = JSON.stringify(replayOf(LONGEST_GAME.slice(0, 40)), null, 8);
  const ways = [
    (page: Page) => drop(page, text),
    async (page: Page) => {
      await press(page, 'Load a saved game');
      await page
        .getByLabel('Or paste its text')
        .evaluate((box: HTMLTextAreaElement, pasted) => (box.value = pasted), text);
      await press(page, 'Load');
    },
    async (page: Page) => {
      await press(page, 'Load a saved game');
      await pick(page, Buffer.from(`\ufeff${text}`, 'utf16le'));
    },
  ];
  for (const load of ways) {
    const page = await parlour.open();
    await load(page);
    await expect(players(page)).toHaveText([/^Zoë/, /^Deep Drop/]);
    await expect(pieces(page)).toHaveCount(40);
  }
});

test('a bad file is refused with the reason and the match is untouched; a good one replaces it when asked', async () => {
  const [ann, ben] = await parlour.match('connect-four', ['Ann', 'Ben'], { allow: NETWORK_ERRORS });
  await dropPieces([ann, ben], '4');
  await drop(ann, 'Moves: 4 8');
  await expect(ann.getByRole('alert')).toHaveText(/line 1.*8/i);
  await pick(ann, Buffer.alloc(370_000, '4'));
  await expect(ann.getByRole('alert')).toHaveText('A save file can be at most 360 kB.');
  await expect(pieces(ben)).toHaveCount(1);

  await ann.getByLabel('Or paste its text').fill('1, 2, 3');
  await press(ann, 'Load', 'End this match and load it');
  await dropPieces([ben, ann], '45', 3);
});

test('a file of another game can be played in the same room, its bots taking the empty seats', async () => {
  const saver = await parlour.api.createRoom('Ann', 'tea-party');
  await parlour.send(saver, { type: 'add-bot', bot: { kind: 'perfect' } }, { type: 'start' });
  const [page] = await parlour.lobby('connect-four', ['Ben']);
  await drop(page, await parlour.api.save(saver));
  await press(page, 'Change to Tea Party', 'Load it here');
  await expect(page.locator('.table .tp-places .name')).toHaveText(['Ben', 'Perfect bot']);
});

import { gzipSync } from 'node:zlib';
import type { BrowserContext } from '@playwright/test';
import { test } from 'vitest';
import { button, createRoom, pieces, press, result } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const BUDGET_BYTES = 90_000;

test('the computer is two taps away, and all that is loaded to play Connect Four is under 90 kB gzipped', async () => {
  const loaded = new Set<string>();
  const prepare = async (context: BrowserContext) => context.on('request', (request) => loaded.add(request.url()));
  const page = await parlour.open('', { prepare });
  await button(page, 'Play the computer').first().click();
  await press(page, /^Duckling/);
  await press(page, /^Column 4/);
  await expect(pieces(page)).toHaveCount(2);

  // And with friends: the lobby, and a match to its result.
  await page.getByRole('link', { name: 'Home' }).click();
  await createRoom(page, 'Ann');
  await press(page, 'Copy link');
  const code = page.url().slice(-5);
  await parlour.api.joinRoom(code, { name: 'Ben' });
  const membership = await page.evaluate((key) => JSON.parse(sessionStorage[key]), `parlour/seat/${code}`);
  await parlour.send(membership, { type: 'load', text: '121212' });
  await press(page, /^Column 1/);
  await expect(result(page)).toContainText('Ann wins');

  const files = [...loaded].filter((url) => !url.includes('/api/'));
  const weigh = async (url: string) => gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
  const bytes = (await Promise.all(files.map(weigh))).reduce((sum, each) => sum + each);
  console.log(`Home and Connect Four: ${bytes} bytes gzipped, in ${files.length} files.`);
  expect(files.filter((url) => url.endsWith('.js')).length).toBeGreaterThan(1);
  expect(bytes).toBeLessThan(BUDGET_BYTES);
});

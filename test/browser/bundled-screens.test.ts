import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, it } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import { gameSource, picture, writeFiles } from '../support/game-folder.ts';
import { tutorialFiles } from '../support/tutorial.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { startNginx } from './support/nginx.ts';
import { expect, useParlour } from './support/parlour.ts';

const folder = mkdtempSync(join(tmpdir(), 'parlour-screens-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFiles(tutorialFiles, join(folder, 'tutorial'));
writeFiles(
  {
    'game.ts': gameSource("screen: './screen.tsx', cover: './red.svg'"),
    'screen.tsx': `import { useState } from 'preact/hooks';
      import { Button } from 'parlour/kit';
      import red from './red.svg';
      import styles from './screen.module.css';
      function Table() {
        const [taps, setTaps] = useState(0);
        return <div id="own" class={styles.felt}>
          <img src={red} alt="" /><img src={new URL('./art/blue.svg', import.meta.url).href} alt="" />
          <Button label={'Taps: ' + taps} onClick={() => setTaps(taps + 1)} />
        </div>;
      }
      export default { Table };`,
    'screen.module.css': '.felt { background: url(./art/green.svg) } body { --own: 1 }',
    'red.svg': picture('red'),
    'art/blue.svg': picture('blue'),
    'art/green.svg': picture('green'),
  },
  join(folder, 'mine'),
);
const parlour = useParlour({ PARLOUR_GAMES: `${folder},${join(import.meta.dirname, '../../starters/secrets')}` });
const bots = [{ kind: 'random', seed: 1 }];

it('shows a cover, and a screen with hooks, pictures and styles that leave with it, under a sub-path', async () => {
  const port = await startNginx(`location /games/ {
    proxy_pass ${parlour.server.url}/;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection upgrade;
  }`);
  const address = `http://127.0.0.1:${port}/games`;
  const home = await parlour.open('', { address, screen: 'laptop' });
  const cover = home.locator('.cover image[href*="/games/screens/mine-"]');
  await cover.evaluate((image: SVGImageElement) => image.decode());
  await cover.scrollIntoViewIfNeeded();
  await screenshot(home, 'bundled-covers');

  const [ann] = await parlour.match('mine' as GameId, ['Ann'], { address });
  await ann.getByRole('button', { name: 'Taps: 0' }).click();
  await expect(ann.getByRole('button', { name: 'Taps: 1' })).toBeVisible();
  const pictures = await ann.locator('#own').evaluate((own) => {
    const background = getComputedStyle(own).backgroundImage.slice('url("'.length, -'")'.length);
    const addresses = [...own.querySelectorAll('img')].map(({ src }) => src).concat(background);
    return Promise.all(addresses.map(async (each) => (await fetch(each)).text()));
  });
  expect(pictures).toEqual(['red', 'blue', 'green'].map(picture));
  await expect(ann.locator('body')).toHaveCSS('--own', '1');
  await parlour.send(ann.membership, { type: 'end-match' });
  await expect(ann.locator('body')).toHaveCSS('--own', '');
});

it("plays the tutorial's screen to its end", async () => {
  const [ann] = await parlour.match('high-card' as GameId, ['Ann'], { bots });
  for (const [round, prize] of [2, 3, 3, 1, 2].entries()) {
    await expect(ann.locator('.kit-playable-card')).toHaveCount(5 - round);
    await expect(ann.getByRole('heading', { name: `The prize is ${prize}.` })).toBeVisible();

    if (round === 1) await screenshot(ann, 'bundled-tutorial');
    await ann.locator('.kit-playable-card').first().click();
  }
  await expect(ann.locator('.kit-podium li')).toHaveText(['Random bot1 9 points', 'Ann2 2 points']);
  await expect(ann.getByText('The prize')).toHaveCount(0);
});

it("plays the secrets starter's screen", async () => {
  const [ann, bo] = await parlour.match('my-game' as GameId, ['Ann', 'Bo'], { dark: true });
  for (const page of [ann, bo]) await page.getByRole('button', { name: 'Green' }).click();
  await expect(bo.locator('.cups')).toContainText(/Where will you hide the coin.*Ann.* hid it under Green/);
  await screenshot(bo, 'bundled-secrets');
  await expectFits(bo);
  await expectAccessible(bo);
});

import type { Page } from '@playwright/test';
import { encode } from 'uqr';
import { test } from 'vitest';
import { button, createRoom, dropPieces, joinAs, pickGame, press } from './support/actions.ts';
import { startNginx } from './support/nginx.ts';
import { expect, HOME_NETWORK_HOST, NETWORK_ERRORS, useParlour, type DeviceOptions } from './support/parlour.ts';

const parlour = useParlour();

async function pasteIntoChat(page: Page): Promise<string> {
  await press(page, 'Chat');
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.press('ControlOrMeta+V');
  const pasted = await box.inputValue();
  await press(page, 'Close');
  return pasted;
}

/** Creates a room, has a friend join by the copied link, and plays two moves. */
async function playThrough(options: DeviceOptions & { address: string }) {
  const ann = await parlour.open('', options);
  await createRoom(ann, 'Ann');
  await press(ann, 'Copy link');
  await expect(ann.getByText('Link copied.')).toBeVisible();
  const link = await pasteIntoChat(ann);
  expect(link.slice(0, -5)).toBe(`${options.address}/r/`);

  const ben = await parlour.open(link, options);
  await joinAs(ben, 'Ben');
  await press(ann, 'Start');
  await dropPieces([ann, ben], '45');
  return { ann, link };
}

test('on plain HTTP, behind a proxy that passes no WebSocket, everything works, copying the link included', async () => {
  const port = await startNginx(`location / { proxy_pass ${parlour.server.url}; }`);
  const { ann } = await playThrough({ address: `http://${HOME_NETWORK_HOST}:${port}`, allow: NETWORK_ERRORS });
  const browser = await ann.evaluate(() => ({
    withheld: [crypto.randomUUID, navigator.clipboard, navigator.wakeLock].every((each) => each === undefined),
    polled: performance.getEntriesByType('resource').some(({ name }) => name.includes('transport=polling')),
  }));
  expect(browser).toEqual({ withheld: true, polled: true });
});

test('under a sub-path, the link, the QR code, the pages and the home-screen icons are right', async () => {
  const port = await startNginx(`location /games/parlour/ {
    proxy_pass ${parlour.server.url}/;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection upgrade;
  }`);
  const { ann, link } = await playThrough({ address: `http://${HOME_NETWORK_HOST}:${port}/games/parlour` });

  await press(ann, 'Menu', 'Invite');
  const drawn = await ann.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d');
  const { data } = encode(link, { border: 3, ecc: 'M' });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}`] : [])));
  expect(drawn?.match(/M\d+ \d+/g)).toEqual(dark);

  const [tv] = await Promise.all([ann.context().waitForEvent('page'), ann.getByText('Open the TV view').click()]);
  await expect(tv.locator('.c4-piece')).toHaveCount(2);
  const types = await tv.evaluate(async () => {
    const linked = (rel: string) => document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)?.href ?? '';
    const { icons } = await (await fetch(linked('manifest'))).json();
    const urls = icons.map(({ src }: { src: string }) => new URL(src, linked('manifest')));
    const typeOf = async (url: string) => (await fetch(url)).headers.get('content-type')?.split(';')[0];
    return Promise.all([linked('icon'), linked('apple-touch-icon'), ...urls, 'preview.png'].map(typeOf));
  });
  expect(types).toEqual(['image/svg+xml', 'image/png', 'image/svg+xml', 'image/png', 'image/png', 'image/png']);
});

test('where the browser blocks storage, a game can still be played', async () => {
  const block = () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  };
  const page = await parlour.open('', { prepare: (context) => context.addInitScript(block) });
  await pickGame(page, 'Tea Party');
  await expect(button(page, 'Spin')).toBeEnabled();
});

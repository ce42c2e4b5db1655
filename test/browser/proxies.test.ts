import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { test } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { expectAccessible, expectFits, screenshot } from './support/checks.ts';
import { button, createRoom, pieces, press } from './support/actions.ts';
import { startNginx } from './support/nginx.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { moveSteadyClock } from './support/time.ts';

const parlour = useParlour();

/** The manual's `location /games/` block, for this server. */
function recipe(): string {
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  return /```nginx\n([^`]+)```/.exec(manual)![1].replace('http://127.0.0.1:3000', parlour.server.url);
}

const behind = async (locations: string) => `http://127.0.0.1:${await startNginx(locations)}/games`;

test.each([
  ['the manual’s recipe', recipe],
  ['a location with no slash', () => recipe().replace('location /games/', 'location /games')],
  ['a rewrite', () => `location /games { rewrite ^/games/?(.*) /$1 break; proxy_pass ${parlour.server.url}; }`],
])('behind %s, the sub-path without its last slash is the home page', async (_name, locations) => {
  const address = await behind(locations());
  const page = await parlour.open(`${address}?from=chat`, { address, allow: NETWORK_ERRORS });
  await expect(button(page, 'Play with friends').first()).toBeVisible();
  await expect(page).toHaveURL(`${address}/?from=chat`);
  await createRoom(page, 'Ann');
  await expect(page).toHaveURL(new RegExp(`^${address}/r/\\w+$`));
  await page.reload();
  await expect(button(page, 'Menu')).toBeVisible();
});

test('behind the manual’s recipe, a full list of memberships is kept in cookies, restored and cleared', async () => {
  const address = await behind(recipe());
  const memberships = await Promise.all(
    Array.from({ length: limits.roomsPerDevice }, () => parlour.api.createRoom('Ann', 'quest')),
  );
  const kept = memberships.map((membership) => ({ membership, game: 'quest', name: 'Ann', tv: false, at: Date.now() }));
  const key = 'parlour/games/visits';
  const page = await parlour.open('', { address });
  const countCookies = async () => (await page.context().cookies()).length;
  async function reloadWith(list: object[]) {
    // Away from the home page, which writes to the list.
    await page.goto('puzzles');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(list)]);
    await page.goto('');
  }

  await reloadWith(kept);
  await expect.poll(countCookies).toBe(limits.roomsPerDevice);
  await reloadWith([]);
  await expect
    .poll(() => page.evaluate((key) => JSON.parse(localStorage[key]), key))
    .toMatchObject(memberships.map((membership) => ({ membership })));

  await Promise.all(memberships.map((membership) => parlour.send(membership, { type: 'leave' })));
  await reloadWith([]);
  await expect.poll(countCookies).toBe(0);
});

test('a browser that refuses cookies stops asking for them', async () => {
  const address = await behind(recipe().replace('{', '{ proxy_hide_header Set-Cookie;'));
  const { code } = await parlour.api.createRoom('Ann', 'quest');
  const kept = Array.from({ length: limits.roomsPerDevice }, (_, place) => ({
    membership: { code: 'BCDFG', member: `m${place}`, token: 'f'.repeat(32) },
    at: Date.now(),
  }));
  const prepare = (context: BrowserContext) =>
    context.addInitScript(
      (text) => location.host && (localStorage['parlour/games/visits'] = text),
      JSON.stringify(kept),
    );
  // The invitation waits for the cookies.
  const page = await parlour.open(`r/${code}`, { address, prepare });
  await expect(button(page, 'Join')).toBeVisible();
});

/** Lets in whoever has its cookie, and gives others `refusal`. Opening a room's page signs them in. */
function signInProxy(refusal: string): string {
  const guarded = recipe().replace('{', `{ if ($cookie_signed != in) { return ${refusal}; }`);
  const signingIn = `location /games/r/ { add_header Set-Cookie "signed=in; Path=/"; proxy_pass ${parlour.server.url}/r/; }`;
  return guarded + signingIn;
}

test.each([
  ['a redirect', '302 http://127.0.0.1:$server_port/login', { screen: 'phone' }],
  ['a 401', '401', { screen: 'laptop', dark: true }],
  ['a 403', '403', { screen: 'phone', dark: true }],
  ['its own page', '200 "<h1>Sign in</h1>"', { screen: 'laptop' }],
] as const)(
  'when a proxy’s sign-in runs out in mid-match, with %s, the page says so and reloads into its seat',
  async (name, refusal, device) => {
    const host = await parlour.api.createRoom('Ann', 'connect-four');
    await parlour.send(host, { type: 'add-bot', bot: { kind: 'random', seed: 1 } }, { type: 'start' });
    const ann = await parlour.enter(host, {
      address: await behind(signInProxy(refusal)),
      allow: NETWORK_ERRORS,
      ...device,
    });
    await press(ann, /^Column 4/);
    await expect(pieces(ann)).toHaveCount(2);

    await ann.context().clearCookies({ name: 'signed' });
    await parlour.server.restart();
    // A check that was made while the server was down is repeated only after some seconds.
    await expect(async () => {
      await moveSteadyClock(ann, 5000);
      expect(await button(ann, /^Sign in again/).isVisible()).toBe(true);
    }).toPass({ intervals: [250] });
    await expect(ann.getByText('Reconnecting…')).toBeHidden();
    await expectFits(ann);
    await expectAccessible(ann);
    await screenshot(ann, `sign-in with ${name}`);
    await Promise.all([ann.waitForEvent('load'), press(ann, /^Sign in again/)]);
    await press(ann, /^Column 1/);
    await expect(pieces(ann)).toHaveCount(4);
  },
);

test('a server that is down behind its proxy is not taken for a sign-in', async () => {
  const address = await behind(recipe());
  const ann = await parlour.enter(await parlour.api.createRoom('Ann', 'quest'), { address, allow: NETWORK_ERRORS });
  const checked = ann.waitForResponse(/api\/games$/);
  await parlour.server.kill();
  expect((await checked).status()).toBe(502);
  await expect(ann.getByText('Reconnecting…')).toBeVisible();
  await parlour.server.restart();
  await expect(ann.locator('.link-notice')).toBeEmpty();
});

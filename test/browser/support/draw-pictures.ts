// Redraws the committed pictures from the real client: the icons, the link preview and the README's screenshot.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createApi } from '../../../client/api.ts';
import { connect } from '../../../client/connection.ts';
import { findChromium } from '../../../scripts/programs.js';
import type { GameId } from '../../../shared/games/catalog.ts';
import type { Membership } from '../../../shared/http.ts';
import type { Room } from '../../../shared/room.ts';
import { startServer } from '../../support/server.ts';

const PUBLIC = 'client/web/public';
const server = await startServer({ PARLOUR_PUBLIC_URL: 'http://parlour.example' });
const api = createApi(server.url);
const browser = await chromium.launch({ executablePath: await findChromium() });
const pageOf = (width: number, height: number, colorScheme: 'light' | 'dark' = 'light') =>
  browser.newPage({ viewport: { width, height }, colorScheme, reducedMotion: 'reduce', bypassCSP: true });

async function drawIcon(size: number) {
  const page = await pageOf(size, size);
  const svg = readFileSync(`${PUBLIC}/icon.svg`, 'utf8');
  // The margin keeps the lamp inside whatever shape a phone cuts out.
  await page.setContent(`<body style="margin:8%;line-height:0;overflow:hidden;background:#7a4a82">${svg}`);
  await page.screenshot({ path: `${PUBLIC}/icon-${size}.png` });
}

async function drawPreview() {
  const page = await pageOf(1200, 630, 'dark');
  await page.goto(server.url);
  await page.addStyleTag({
    content: `.code-form, .game-actions, .game-words > :not(h2), .home-load { display: none }
      .home-head { grid-column: 1 / -1; justify-content: center; zoom: 2 }
      .game-card { text-align: center }`,
  });
  await page.screenshot({ path: `${PUBLIC}/preview.png` });
}

/** Plays `count` moves, each the offered one at the index that `pick` gives, and leaves everyone connected. */
async function play(game: GameId, [host, ...guests]: string[], count: number, pick: (turn: number) => number) {
  const members = [await api.createRoom(host, game)];
  for (const name of guests) members.push(await api.joinRoom(members[0].code, { name }));
  const rooms: Room[] = [];
  const links = members.map((member) => connect(server.url, member, { room: (room) => rooms.push(room), ended() {} }));
  await links[0].send({ type: 'start' });
  for (let turn = 0; turn < count; turn++) {
    const { decision, waiting } = rooms.reduce((a, b) => (b.seq > a.seq ? b : a)).match ?? { decision: 0, waiting: [] };
    const [{ seat, moves }] = waiting;
    await links[seat].send({ type: 'move', decision, seat, move: moves[pick(turn)] });
  }
  return members[0];
}

async function shoot(membership: Membership, ...screen: Parameters<typeof pageOf>) {
  const page = await pageOf(...screen);
  await page.addInitScript(
    (held) => sessionStorage.setItem(`parlour/seat/${held.code}`, JSON.stringify(held)),
    membership,
  );
  await page.goto(`${server.url}/r/${membership.code}`);
  await page.locator('.table > *').first().waitFor();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

async function drawScreenshot() {
  const columns = [3, 3, 4, 2, 2, 4, 3, 5, 1, 2, 4, 3];
  const pictures = [
    await shoot(await play('connect-four', ['Ada', 'Ben'], columns.length, (turn) => columns[turn]), 360, 640, 'dark'),
    await shoot(await play('tea-party', ['Ada', 'Ben', 'Chloé', 'Dev'], 40, () => 0), 1000, 640),
    await shoot(await play('quest', ['Ada'], 3, () => 0), 360, 640, 'dark'),
  ];
  const page = await pageOf(1840, 692);
  const style = `body { display: flex; gap: 22px; margin: 20px }
    img { border: 6px solid #35221c; border-radius: 26px }`;
  await page.setContent(`<!doctype html><style>${style}</style>${pictures.join('')}`);
  await page.screenshot({ path: 'docs/screenshot.png', omitBackground: true });
}

try {
  await drawIcon(192);
  await drawIcon(512);
  await drawPreview();
  await drawScreenshot();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
// The players' connections would keep trying for ever.
process.exit();

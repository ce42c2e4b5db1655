// Redraws the committed pictures from the real client: the icons, the link preview and the manual's screenshots.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createApi } from '../../../client/connection/api.ts';
import { findChromium } from '../../../scripts/programs.js';
import { seededDice } from '../../../server/chance.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { connectPlayer, type Player } from '../../support/player.ts';
import { command, startServer } from '../../support/server.ts';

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
    content: `.code-form, .game-actions, .game-words > :not(.game-title), .home-more, .home-head .button { display: none }
      .home-head { grid-column: 1 / -1; justify-content: center; zoom: 2 }
      .game-cards { grid-auto-flow: column; grid-template-columns: none; grid-auto-columns: 1fr }
      .game-cards > .featured { grid-column: auto }
      .game-cards li .game-card { grid-template: auto 1fr / 1fr; padding: 0.55rem; align-items: start; text-align: center }
      .game-cards li .game-card .cover { padding: 1em 0.3em }
      .game-cards li .game-title { font-size: 1.15em }`,
  });
  await page.screenshot({ path: `${PUBLIC}/preview.png` });
}

/** Everyone stays connected, so that nobody is pictured offline. */
async function gather(game: GameId, [host, ...guests]: string[], start: IntentBody = { type: 'start' }) {
  const members = [await api.createRoom(host, game)];
  for (const name of guests) members.push(await api.joinRoom(members[0].code, { name }));
  const players = await Promise.all(members.map((member) => connectPlayer(server.url, member)));
  await players[0].act(start);
  await Promise.all(players.map((player) => player.until(({ match }) => match)));
  return players;
}

/** Plays `count` moves at one table, each the offered one at the index that `pick` gives. */
async function play(players: Player[], count: number, pick: (turn: number) => number) {
  for (let turn = 0; turn < count; turn++) {
    const mover = players.find((player) => player.turn());
    const seq = (await mover?.move(mover.turn()?.moves[pick(turn)])) ?? 0;
    await Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));
  }
  return players[0];
}

async function enter({ code, member, token }: Membership, ...screen: Parameters<typeof pageOf>) {
  const page = await pageOf(...screen);
  await page.addInitScript((held) => sessionStorage.setItem(`parlour/seat/${held.code}`, JSON.stringify(held)), {
    code,
    member,
    token,
  });
  await page.goto(`${server.url}/r/${code}`);
  await page.locator('.table > *').first().waitFor();
  return page;
}

async function showTournament() {
  const names = ['Ada', 'Ben', 'Chloé', 'Dev', 'Emeka', 'Farah', 'Gus', 'Hana', 'Ivo', 'Jun', 'Kira', 'Luis'];
  const players = await gather('connect-four', names, { type: 'start-tournament', format: 'swiss' });
  const dice = seededDice('pictures');
  for (const red of players.filter((player) => player.turn())) {
    const pair = players.filter(({ room }) => room.seats[0].player === red.member);
    await play(pair, 7 + dice(6), () => 1 + dice(5));
  }
  const page = await pageOf(1138, 640, 'dark');
  await page.goto(`${server.url}/r/${players[0].code}/tv`);
  await page.getByRole('group', { name: /^Table 6/ }).waitFor();
  return page;
}

async function showDrawing() {
  const players = await gather('pass-the-picture', ['Ada', 'Ben', 'Chloé']);
  for (const player of players) await player.move({ type: 'write', text: 'A snail in a hurry' });
  const page = await enter(players[0], 360, 640);
  const paper = await page.getByRole('img', { name: 'Your drawing' }).boundingBox();
  const { x = 0, y = 0, width = 0 } = paper ?? {};
  async function stroke(ink: string, points: number[][]) {
    await page.getByRole('button', { name: ink, exact: true }).click();
    for (const [place, [across, down]] of points.entries()) {
      await page.mouse.move(x + (across * width) / 100, y + (down * width) / 100);
      if (place === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  const spiral = Array.from({ length: 45 }, (_, step) => [
    46 + (step / 2) * Math.cos(step / 3),
    50 + (step / 2) * Math.sin(step / 3),
  ]);
  // prettier-ignore
  const body = [[36, 69], [18, 78], [45, 80], [74, 78], [84, 62], [84, 46], [74, 46], [72, 62], [60, 68]];
  await stroke('Orange', spiral);
  await stroke('Green', body);
  for (const across of [75, 84])
    await stroke('Black', [
      [80, 44],
      [across, 30],
    ]);
  for (const down of [42, 52, 62])
    await stroke('Blue', [
      [5, down],
      [18, down],
    ]);
  return page;
}

async function drawScreenshot() {
  const columns = [3, 3, 4, 2, 2, 4, 3, 5, 1, 2, 4, 3];
  const pages = [
    await enter(
      await play(await gather('connect-four', ['Ada', 'Ben']), columns.length, (turn) => columns[turn]),
      360,
      640,
    ),
    await showTournament(),
    await showDrawing(),
    await enter(await play(await gather('tea-party', ['Ada', 'Ben', 'Chloé', 'Dev']), 40, () => 0), 1138, 640),
    await enter(await play(await gather('quest', ['Ada']), 3, () => 0), 360, 640, 'dark'),
  ];
  let pictures = '';
  for (const each of pages)
    pictures += `<img src="data:image/png;base64,${(await each.screenshot()).toString('base64')}">`;
  const page = await pageOf(1978, 1366);
  const style = `body { display: flex; flex-wrap: wrap; justify-content: center; gap: 22px; margin: 20px }
    img { border: 6px solid #35221c; border-radius: 26px }`;
  await page.setContent(`<!doctype html><style>${style}</style>${pictures}`);
  await page.screenshot({ path: 'docs/screenshot.png', omitBackground: true });
}

async function drawDevPage() {
  const dev = spawn(process.execPath, [command, 'dev', 'reversi'], { cwd: 'examples', env: { PORT: '0' } });
  try {
    const url = await new Promise<string>((resolve) =>
      dev.stdout.on('data', (text) =>
        String(text)
          .match(/http\S+/)
          ?.forEach((found) => resolve(found)),
      ),
    );
    const page = await pageOf(1440, 660);
    await page.goto(url);
    for (let moves = 0; moves < 21; moves++) await page.getByRole('button', { name: 'Random move' }).click();
    await page.locator('.steps li').nth(21).waitFor();
    for (const name of ['TV', 'Ann', 'Ben'])
      await page.frameLocator(`iframe[title="${name}"]`).locator('.table > *').first().waitFor();
    await page.screenshot({ path: 'docs/previewing-a-game.png' });
  } finally {
    dev.kill();
  }
}

try {
  await drawIcon(192);
  await drawIcon(512);
  await drawPreview();
  await drawScreenshot();
  await drawDevPage();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
// The players' connections would keep trying for ever.
process.exit();

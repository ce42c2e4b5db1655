import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { it } from 'vitest';
import { svgOf } from '../../server/games/pass-the-picture/drawing-svg.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { gather } from '../support/player.ts';
import { openHistory, press } from './support/actions.ts';
import { screenshot } from './support/checks.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';
import { passTimeUntil } from './support/time.ts';

const parlour = useParlour();
const [PAPER, BLACK, RED, BLUE] = ['255,253,247', '43,32,36', '226,61,50', '47,127,224'];

/** In hundredths of the paper. */
type Place = [x: number, y: number];

const pad = (page: Page) => page.getByRole('img', { name: 'Your drawing' });

async function draw(page: Page, ...places: Place[]) {
  const { x, y, width } = (await pad(page).boundingBox())!;
  for (const [step, [across, down]] of places.entries()) {
    await page.mouse.move(x + (across * width) / 100, y + (down * width) / 100);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The colours in the triangle, on its base, outside it and where a line was erased, and how many pixels are pale. */
const survey = (picture: Locator) =>
  picture.evaluate((source: HTMLCanvasElement | HTMLImageElement) => {
    const pen = new OffscreenCanvas(1024, 1024).getContext('2d')!;
    pen.drawImage(source, 0, 0);
    const { data } = pen.getImageData(0, 0, 1024, 1024);
    const colourAt = (x: number, y: number) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join();
    const pale = data.filter((green, place) => place % 4 === 1 && green > 130).length;
    return { colours: [colourAt(512, 600), colourAt(512, 819), colourAt(100, 500), colourAt(205, 102)], pale };
  });

/** The colours in the triangle and outside it, in a picture that has the drawing at this place and size. */
const areasOf = (picture: Locator, frame: [left: number, top: number, size: number]) =>
  picture.evaluate((source: HTMLCanvasElement | HTMLImageElement, [left, top, size]) => {
    const pen = new OffscreenCanvas(100, 100).getContext('2d')!;
    pen.drawImage(source, left, top, size, size, 0, 0, 100, 100);
    return [50, 10].map((x) => pen.getImageData(x, 60, 1, 1).data.slice(0, 3).join());
  }, frame);

it('fills to the lines with no halo, undoes, and looks the same in a second tab, on another device and in every file', async () => {
  const players = await gather(parlour.server.url, 'pass-the-picture', ['Ann', 'Bo', 'Cy']);
  await players[0].act({ type: 'set-options', options: { pace: 'untimed' } });
  await players[0].act({ type: 'start' });
  for (const player of players) await player.move({ type: 'write', text: 'A tent' });
  const ann = await parlour.enter(players[0], { screen: 'laptop', allow: NETWORK_ERRORS });
  // prettier-ignore
  const sides: Place[][] = [[[50, 10], [30, 80]], [[30, 80], [70, 80]], [[70, 80], [50, 10]], [[15, 10], [25, 10]]];
  for (const side of sides) await draw(ann, ...side);
  await press(ann, 'Eraser', 'Very thick line');
  await draw(ann, [20, 10]);

  await press(ann, 'Fill bucket', 'Red');
  await draw(ann, [50, 60]);
  await expect.poll(() => survey(pad(ann))).toMatchObject({ colours: [RED, BLACK, PAPER, PAPER] });
  await draw(ann, [5, 50]);
  await expect.poll(() => survey(pad(ann))).toMatchObject({ colours: [RED, BLACK, RED, RED] });
  await press(ann, 'Undo');
  await expect.poll(() => survey(pad(ann))).toMatchObject({ colours: [RED, BLACK, PAPER, PAPER] });
  // A draft may be replaced while a tab is asking for it.
  const tab = await parlour.enter(players[0], { screen: 'laptop', allow: NETWORK_ERRORS });
  await passTimeUntil(ann, expect.poll(() => survey(pad(tab))).toMatchObject({ colours: [RED, BLACK, PAPER, PAPER] }));
  await press(tab, 'Fill bucket', 'Blue');
  await draw(tab, [5, 50]);
  const finished = { colours: [RED, BLACK, BLUE, BLUE], pale: 0 };
  await passTimeUntil(tab, expect.poll(() => survey(pad(ann))).toEqual(finished));
  await tab.close();
  await screenshot(ann, 'fill-bucket');

  await press(ann, 'Done');
  for (const player of players.slice(1)) await player.move({ type: 'skip' });
  const id = await players[1].until((room) => (room as Room<'pass-the-picture'>).match?.view.hand?.given?.drawing);
  const bo = await parlour.enter(players[1], { motion: true });
  await expect.poll(() => survey(bo.locator('canvas'))).toEqual(finished);

  const file = await bo.context().newPage();
  const svg = svgOf(await parlour.api.attachment(players[1], id));
  await file.setContent(`<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`);
  expect(await survey(file.locator('img'))).toEqual(finished);

  const [host] = players;
  await bo.close();
  for (const player of players) await player.move({ type: 'skip' });
  await host.until((room) => (room as Room<'pass-the-picture'>).match?.view.reveal);
  while (!host.room.match.outcome) {
    const { decision, hostMoves } = host.room.match;
    const seq = await host.act({ type: 'host-move', decision, move: hostMoves[0] });
    await host.until((room) => room.seq >= seq);
  }
  await press(ann, /Cy/);
  const [download] = await Promise.all([ann.waitForEvent('download'), press(ann, 'Download this book')]);
  await file.setContent(`<img src="data:image/png;base64,${readFileSync(await download.path(), 'base64')}">`);
  // The book's second page.
  expect(await areasOf(file.locator('img'), [680, 140, 600])).toEqual([RED, BLUE]);

  await openHistory(ann);
  await ann.getByRole('link', { name: 'Album' }).click();
  await expect.poll(() => areasOf(ann.getByRole('img', { name: /A drawing by/ }), [0, 0, 320])).toEqual([RED, BLUE]);
  for (const player of players) player.close();
});

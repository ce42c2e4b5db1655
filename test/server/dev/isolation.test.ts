import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { describe, expect, it } from 'vitest';
import { DEV_NAMESPACE } from '../../../shared/dev/state.ts';
import { startDev, tally } from '../../support/dev.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { call } from '../../support/player.ts';
import { examplePath } from '../../support/plugins.ts';
import { ownServer } from '../../support/serving.ts';

/** `fetch` would not send another Host. */
const statusOf = (url: string, headers: Record<string, string>) =>
  new Promise((resolve, reject) =>
    get(url, { headers }, (response) => resolve(response.resume().statusCode)).on('error', reject),
  );

async function hearsState(url: string, transport: string, extraHeaders: Record<string, string> = {}) {
  const socket = io(url + DEV_NAMESPACE, { forceNew: true, transports: [transport], extraHeaders });
  const heard = await new Promise((resolve) =>
    socket.on('state', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
  socket.close();
  return heard;
}

describe('parlour dev', () => {
  it('answers only its own pages, under a name of this machine', async () => {
    const { url } = await startDev({ 'game.js': tally() });
    const others: Record<string, string>[] = [
      { host: 'games.example' },
      { host: 'localhost.example', origin: 'http://localhost.example' },
      { origin: 'https://games.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
    ];
    for (const headers of others) {
      for (const path of ['/', '/dev/page.js', '/api/games', '/r/ABCDE', '/icon.svg', '/nothing'])
        expect(await statusOf(url + path, headers), path).toBe(403);
      expect(await statusOf(`${url}/socket.io/?EIO=4&transport=polling`, headers)).toBe(400);
      expect(await hearsState(url, 'websocket', headers)).toBe(false);
    }
    expect(await hearsState(url, 'websocket', { origin: url })).toBe(true);
    expect(
      await statusOf(url, { host: 'localhost:8080', 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }),
    ).toBe(200);
  });

  it('stays on loopback, and leaves a real server’s data and cookies alone', async () => {
    const data = temporaryFolder();
    const dev = await startDev(
      { 'game.js': tally() },
      { PARLOUR_DATA_DIR: data, HOST: '0.0.0.0', REDIS_URL: 'unread' },
    );
    expect(dev.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const { membership } = (await dev.playAtRandom(8)).devices[1];
    const { status, headers } = await call(
      dev.url,
      '/api/browser/seats',
      { seats: [membership] },
      { origin: dev.url, 'sec-fetch-site': 'same-origin' },
    );
    expect([status, headers.get('set-cookie')]).toEqual([200, null]);

    dev.command.child.kill('SIGINT');
    expect((await dev.command.ended).code).toBe(0);
    expect([readdirSync(data), readdirSync(dev.folder)]).toEqual([[], ['game.js']]);
  });
});

it('parlour serve has no route, page, socket or file of parlour dev', async () => {
  const { url } = await ownServer({ PARLOUR_GAMES: examplePath });
  for (const path of ['/dev/', '/dev/index.html', '/dev/page.js', '/dev/device.js'])
    expect((await call(url, path)).status).toBe(404);
  for (const path of ['/', '/r/ABCDE']) expect((await call(url, path)).body).not.toContain('/dev/');
  expect(await hearsState(url, 'websocket')).toBe(false);

  const web = fileURLToPath(new URL('../../../dist/web', import.meta.url));
  const files = readdirSync(web, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(js|css|html)$/.test(name));
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((name) => /parlour[- ]dev\b|dev\.po/.test(readFileSync(join(web, name), 'utf8')))).toEqual([]);
});

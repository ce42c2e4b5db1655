// The real program, with its rate limits on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { fromBuffer, type Entry, type ZipFile } from 'yauzl';
import { createApi } from '../../../client/connection/api.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { runCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { call, gather, type Player } from '../../support/player.ts';
import { startRedis } from '../../support/redis.ts';
import { startServer } from '../../support/server.ts';
import { filled } from './evenings.ts';

async function serve(env: Record<string, string> = {}) {
  const server = await startServer({ PARLOUR_RATE_LIMITS: 'on', ...env });
  onTestFinished(() => server.stop());
  return server;
}

async function unzip(blob: Blob): Promise<Record<string, string>> {
  const zip = await promisify<Buffer, ZipFile>(fromBuffer)(Buffer.from(await blob.arrayBuffer()));
  const entries: Entry[] = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const open = promisify(zip.openReadStream.bind(zip));
  return Object.fromEntries(
    await Promise.all(entries.map(async (each) => [each.fileName, await text(await open(each))])),
  );
}

async function playOut(players: Player[]): Promise<void> {
  while (!players[0].room.match?.outcome) {
    const mover = players.find((player) => player.turn())!;
    const seq = await mover.move(filled(mover.turn()!.moves[0], 'A bus'));
    await Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));
  }
}

it('gives the history as a zip, and the same after a backup has carried it from SQLite to Redis', async () => {
  const { url, dataDir } = await serve();
  const players = await gather(url, 'pass-the-picture', ['Ann', 'Bob', 'Cy']);
  const [ann] = players;
  const begin = async () => {
    const seq = await ann.act({ type: 'start' });
    await Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));
  };
  await begin();
  await playOut(players);
  await ann.act({ type: 'set-game', game: 'connect-four' });
  await begin();
  await playOut(players);

  const api = createApi(url);
  const { entries } = await api.history(ann);
  expect((await api.history(ann, { before: entries[0].id, with: 'attachments' })).entries).toEqual([entries[1]]);
  expect((await api.season(ann, { utcOffset: -330 })).evening).toBeDefined();
  await expect(api.season(ann, { utcOffset: 5000 })).rejects.toMatchObject({ code: 'invalid' });
  const download = await api.historyZip(ann);
  expect(download.type).toBe('application/zip');
  const files = await unzip(download);
  expect(Object.keys(files).filter((path) => path.endsWith('.svg'))).toHaveLength(3);
  expect(Object.values(files)).toContain(await api.entrySave(ann, entries[0].id));
  expect((await call(url, `/api/rooms/${ann.code}/history.zip`)).status).toBe(401);

  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const backup = await runCommand('export', '', { env: { PARLOUR_DATA_DIR: dataDir } });
  await runCommand('import', backup.stdout, { env: { REDIS_URL: redis.url } });
  const restored = await serve({ REDIS_URL: redis.url });
  expect(await unzip(await createApi(restored.url).historyZip(ann))).toEqual(files);
});

it("answers the host's deletion of the room before it closes their socket", async () => {
  const { url } = await serve();
  const [ann] = await gather(url, 'quest', ['Ann']);
  expect(await ann.send({ type: 'delete-room' })).toMatchObject({ ok: true });
  expect((await call(url, `/api/rooms/${ann.code}`)).status).toBe(404);
});

it.each([
  ['spaces', ' '],
  ['letters', 'x'],
  ['Chinese', '茶'],
])("loads a plug-in's largest state of %s, by the routes that a browser takes", async (_, letter) => {
  const path = join(temporaryFolder(), 'ballast.mjs');
  const count = Math.floor((limits.stateBytes - 100) / Buffer.byteLength(letter));
  writeFileSync(
    path,
    `export default {
      id: 'ballast', title: 'Ballast', seats: { min: 1, max: 1 }, open: true,
      setup: () => ({ text: '${letter}'.repeat(${count}) }),
      waiting: () => [{ seat: 0, moves: [{ type: 'wait' }] }],
      play: (state) => ({ state }),
      outcome: () => null,
      view: ({ text }) => ({ length: text.length }),
    };`,
  );
  const { url } = await serve({ PARLOUR_GAMES: path });
  const [ann] = await gather(url, 'ballast' as GameId, ['Ann']);
  await ann.act({ type: 'start' });
  const api = createApi(url);
  const saved = await api.save(ann);
  await ann.act({ type: 'end-match' });
  const { text } = await api.decodeSave(Buffer.from(saved.replaceAll('\n', '\r\n')).toString('base64'));
  expect(await api.summariseSave(text)).toMatchObject({ game: 'ballast' });
  await ann.act({ type: 'load', text });
  expect(await api.save(ann)).toBe(saved);
});

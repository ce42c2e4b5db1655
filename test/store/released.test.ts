import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { claimFolder } from '../../server/store/sqlite/file.ts';
import { SAMPLE_PLUGIN } from '../release/sample-rooms.ts';
import { drawingsOf, fetchAs, lastHeard } from '../release/seen.ts';
import { runCommand } from '../support/command.ts';
import { dateOffBy } from '../support/date.ts';
import { temporaryFolder } from '../support/folder.ts';
import { call, type Player } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { enter } from '../support/spread.ts';

const fixtures = fileURLToPath(new URL('../fixtures/stored', import.meta.url));
const releases = readdirSync(fixtures).filter((name) => /^\d/.test(name));
/** Long after the rooms' stored dates. */
const YEARS_LATER = dateOffBy(3000);

const filesIn = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
function contentsOf(path: string) {
  const db = new Database(path);
  const contents = [
    db.pragma('user_version'),
    ...['rooms', 'parts'].map((table) => db.prepare(`SELECT * FROM ${table}`).all()),
  ];
  db.close();
  return contents;
}

describe.each(releases)('what release %s stored', (release) => {
  const file = (name: string) => join(fixtures, release, name);
  const json = (name: string) => JSON.parse(readFileSync(file(name), 'utf8'));

  async function expectEveryRoomToPlayOn(env: Record<string, string>) {
    const server = await startServer({ ...env, ...YEARS_LATER, PARLOUR_GAMES: SAMPLE_PLUGIN });
    onTestFinished(() => server.stop());
    const seen = json('seen.json');
    expect(seen.length).toBeGreaterThanOrEqual(3);
    for (const { members, room, scoreboard, chat, tournament = null, drawings = {}, answers = {} } of seen) {
      const players: Player[] = [];
      for (const member of members) players.push(await enter(server.url, member));
      const [host] = players;
      // After years away, a member is in the room's list only once they are back.
      const isWhole = ({ members }: Player['room']) => members.filter(({ online }) => online).length === players.length;
      await Promise.all(players.map((player) => player.until(isWhole)));
      await host.until(() => host.chat.length === chat.length && lastHeard(host, 'scoreboard'));
      // The time since the release is charged to nobody's clock.
      if (room.match.deadline) {
        expect(host.room.match?.deadline).toBeGreaterThan(Date.now());
        delete room.match.deadline;
        delete room.match.clocks;
      }
      // Coming back may renew the room's expiry, which is a change.
      expect(host.room).toMatchObject({ ...room, seq: expect.any(Number) });
      // A row's `player` was opaque. It is now the id of the player of that name.
      const idOf = (name: string) => host.room.players.find((player) => player.name === name)?.id;
      const standings = scoreboard.standings.map((row) => ({ ...row, player: idOf(row.name) }));
      expect(lastHeard(host, 'scoreboard')).toMatchObject({ ...scoreboard, standings });
      expect((await fetchAs(server.url, host, 'season')).standings).toEqual(standings);
      for (const [path, answer] of Object.entries(answers))
        expect({ [path]: await fetchAs(server.url, host, path) }).toMatchObject({ [path]: answer });
      expect(host.chat).toMatchObject(chat);
      // Places and tie-breaks are worked out afresh, by today's rules.
      const entrants = tournament?.standings.map(({ player, name, points }) =>
        expect.objectContaining({ player, name, points }),
      );
      expect({ tournament: lastHeard(host, 'tournament') }).toMatchObject({
        tournament: tournament && { ...tournament, standings: expect.arrayContaining(entrants) },
      });
      expect(await drawingsOf(server.url, host)).toEqual(drawings);
      const move = room.game === 'pass-the-picture' ? ({ type: 'write', text: 'A bus' } as const) : undefined;
      expect(await players.find((player) => player.turn())?.move(move)).toBeGreaterThan(room.seq);
    }
    // Release 1.0 had no push.
    if (release !== '1.0.0') expect((await call(server.url, '/api/push-key')).body).toEqual(json('push-key.json'));
    return server;
  }

  function copyOfDatabase() {
    const folder = temporaryFolder();
    copyFileSync(file('parlour.db'), join(folder, 'parlour.db'));
    return { folder, env: { PARLOUR_DATA_DIR: folder }, path: join(folder, 'parlour.db') };
  }

  test('is listed and exported whole from its SQLite database, which stays as it is', async () => {
    const { folder, env } = copyOfDatabase();
    const before = filesIn(folder);
    const later = { env: { ...env, ...YEARS_LATER } };
    expect(JSON.parse((await runCommand('rooms --json', '', later)).stdout)).toHaveLength(json('seen.json').length);
    const backup = await runCommand('export', '', later);
    expect(filesIn(folder)).toEqual(before);

    const elsewhere = { PARLOUR_DATA_DIR: temporaryFolder() };
    await runCommand('import', backup.stdout, { env: elsewhere });
    await expectEveryRoomToPlayOn(elsewhere);
  });

  test('opens from its Redis keys', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    for (const [command, ...args] of json('redis.json')) await redis.call(command, ...args);
    await expectEveryRoomToPlayOn({ REDIS_URL: redis.url });
  });

  test('opens from its backup', async () => {
    const env = { PARLOUR_DATA_DIR: temporaryFolder() };
    expect((await runCommand(['import', file('backup.jsonl')], '', { env })).code).toBe(0);
    await expectEveryRoomToPlayOn(env);
  });

  if (release === manifest.version) {
    test('opens from its SQLite database as it is', async () => {
      const { folder, env } = copyOfDatabase();
      await expectEveryRoomToPlayOn(env);
      expect(readdirSync(folder).filter((name) => name.includes('format'))).toEqual([]);
    });
  } else {
    test('opens from its SQLite database, of which a copy is kept, and which can shrink from then on', async () => {
      const { folder, env, path } = copyOfDatabase();
      const before = contentsOf(path);
      const server = await expectEveryRoomToPlayOn(env);
      const copy = join(folder, `parlour-format-${release[0]}.db`);
      expect(server.output).toContain(`A copy of it as it was is in ${copy}.`);
      expect(contentsOf(copy)).toEqual(before);

      await server.restart();
      await server.kill('SIGTERM');
      expect(readdirSync(folder).filter((name) => name.includes('format'))).toHaveLength(1);
      const db = new Database(path);
      onTestFinished(() => void db.close());
      expect(db.pragma('auto_vacuum', { simple: true })).toBe(2);
      const sizes = db.prepare(
        'SELECT attachment_bytes, (SELECT total(octet_length(text)) FROM attachments) FROM status',
      );
      const [counted, stored] = sizes.raw().get() as number[];
      expect(counted).toBe(stored);
    });

    test('is not converted by a command while its own server is running', async () => {
      const { folder, env, path } = copyOfDatabase();
      const before = contentsOf(path);
      onTestFinished(claimFolder(folder, ''));
      const { code, stderr } = await runCommand(['import', file('backup.jsonl')], '', { env });
      expect([code, stderr]).toEqual([1, expect.stringContaining('an older Parlour server is using it')]);
      expect(contentsOf(path)).toEqual(before);
    });
  }
});

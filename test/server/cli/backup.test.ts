import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { createRoom, joinRoom } from '../../support/player.ts';
import { SEALED_NOTES, sealedNotesPath } from '../../support/plugins.ts';
import { startRedis } from '../../support/redis.ts';
import { startServer } from '../../support/server.ts';
import { drop, enter, movesOf, spread } from '../../support/spread.ts';

async function serveFrom(store: 'SQLite' | 'Redis') {
  const redis = store === 'Redis' ? await startRedis() : undefined;
  const server = await startServer(redis && { REDIS_URL: redis.url });
  onTestFinished(() => server.stop().then(redis?.stop));
  const env = { PARLOUR_DATA_DIR: server.dataDir, REDIS_URL: redis?.url ?? '' };
  return { url: server.url, run: (args: string, input = '') => runCommand(args, input, { env }) };
}

test('a game moves from a live SQLite server to a live Redis one and on again, with its seats and chat', async () => {
  const [first, second, third] = await Promise.all([serveFrom('SQLite'), serveFrom('Redis'), serveFrom('SQLite')]);
  const members = [await createRoom(first.url, 'connect-four', 'Zoë 🎲')];
  members.push(await joinRoom(first.url, members[0].code, 'مريم'));
  const host = await enter(first.url, members[0]);
  await host.act({ type: 'start' });
  await host.act({ type: 'chat', text: '“Ready?” \\n' });
  await host.move(drop(4));

  for (const [from, to, member] of [
    [first, second, members[1]],
    [second, third, members[0]],
  ] as const) {
    const backup = await from.run('export');
    expect(backup.stderr).toMatch(/^Exported 1 room from .*\.\n$/);
    expect(backup.stdout).not.toContain(member.token);
    expect(await to.run('import', backup.stdout)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Imported 1 room/),
    });
    await (await enter(to.url, member)).move(drop(5));
  }

  const guest = await enter(third.url, members[1]);
  expect(movesOf(guest)).toBe('455');
  expect(guest.room.members.map(({ name }) => name)).toEqual(['Zoë 🎲', 'مريم']);
  await guest.until(() => guest.chat.length > 0);
  expect(guest.chat).toMatchObject([{ text: '“Ready?” \\n' }]);
});

test.each(['SQLite', 'Redis'] as const)(
  'on %s, a room that has moved on is left alone, and with --replace its players are sent back',
  async (store) => {
    const server = await serveFrom(store);
    const [ann, bob] = await spread('connect-four', [server, server]);
    await ann.act({ type: 'start' });
    await ann.move(drop(4));
    const { stdout: backup } = await server.run('export');
    const seq = await bob.move(drop(5));
    expect((await server.run('import', backup)).stderr).toContain(`left so: 1 room (${ann.code})`);
    expect(movesOf(bob)).toBe('45');

    expect((await server.run('import --replace', backup)).stderr).toContain('Replaced: 1 room.');
    await bob.until((room) => movesOf({ room }) === '4');
    expect(await bob.move(drop(6))).toBeGreaterThan(seq);
    await ann.until((room) => movesOf({ room }) === '46');
  },
);

describe('files', () => {
  const backup = readFileSync(new URL('../../fixtures/stored/1.0.0/backup.jsonl', import.meta.url), 'utf8');
  const lines = backup.trimEnd().split('\n');
  const rooms = lines.length - 2;

  function inNewFolder() {
    const folder = temporaryFolder();
    const env = { PARLOUR_DATA_DIR: join(folder, 'data') };
    const run = (args: string, input?: Uint8Array | string) => runCommand(args, input, { folder, env });
    return { folder, run };
  }

  test('a backup is the same backup when gzipped, or written by Windows PowerShell', async () => {
    const { run } = inNewFolder();
    expect((await run('import', gzipSync(backup))).stderr).toContain(`Imported ${rooms} rooms`);
    const utf16 = Buffer.from(`\ufeff${lines.join('\r\n')}\r\n\r\n`, 'utf16le');
    expect((await run('import', utf16)).stderr).toContain(`There already: ${rooms} rooms`);
  });

  test.each([
    ['it is cut short', lines.slice(0, -1).join('\n')],
    ['unexpected end of file', gzipSync(backup).subarray(0, -20)],
    ['it is from a newer Parlour (format 4', backup.replace('"format":1', '"format":4')],
    ['it is a database', 'SQLite format 3\0'],
  ])('an import stores nothing when it says "%s"', async (reason, input) => {
    const { folder, run } = inNewFolder();
    const { code, stderr } = await run('import', input);
    expect([code, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toContain(`Cannot import: ${reason}`);
    expect(stderr).toContain('Nothing was imported.');
  });

  test('an export replaces an earlier backup, privately, but no other file', async () => {
    const { folder, run } = inNewFolder();
    await run('import', backup);
    expect((await run('export data/parlour.db')).stderr).toContain('holds something other than a backup');

    const earlier = join(folder, 'earlier.jsonl');
    writeFileSync(earlier, lines[0]);
    expect((await run('export earlier.jsonl')).code).toBe(0);
    expect(readFileSync(earlier, 'utf8').trimEnd().split('\n')).toHaveLength(lines.length);
    expect(statSync(earlier).mode & 0o066).toBe(statSync(folder).mode & 0o066);
    expect(readdirSync(folder)).toEqual(['data', 'earlier.jsonl']);
  });

  test('an export from where there is no database fails, instead of writing an empty backup', async () => {
    const { folder, run } = inNewFolder();
    const { code, stderr } = await run('export rooms.jsonl');
    expect([code, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toContain('There is no Parlour database in');
  });
});

test('a backup is restored whole though the plug-in of one of its rooms has been removed', async () => {
  const server = await startServer({ PARLOUR_GAMES: sealedNotesPath });
  onTestFinished(() => server.stop());
  await Promise.all([createRoom(server.url, SEALED_NOTES), createRoom(server.url, 'quest')]);
  const backup = await runCommand('export', '', { env: { PARLOUR_DATA_DIR: server.dataDir } });
  const { stderr } = await runCommand('import', backup.stdout, { env: { PARLOUR_DATA_DIR: temporaryFolder() } });
  expect(stderr).toMatch(/^Imported 2 rooms/);
});

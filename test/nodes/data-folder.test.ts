import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { databasePath } from '../../server/store/sqlite/file.ts';
import { temporaryFolder } from '../support/folder.ts';
import { statusOf } from '../support/nodes.ts';
import { call, createRoom } from '../support/player.ts';
import { startServer } from '../support/server.ts';
import { soon } from '../support/soon.ts';
import { drop, enter, movesOf, spread } from '../support/spread.ts';

async function serve(nodeArgs: string[] = []) {
  const server = await startServer({}, nodeArgs);
  onTestFinished(() => server.stop());
  return server;
}

/** Stands in for a full disk on any system: SQLite gives the same error once a database is at this many pages. */
const SMALL_DISK = `
  import Database from ${JSON.stringify(import.meta.resolve('better-sqlite3'))};
  const { pragma } = Database.prototype;
  Database.prototype.pragma = function (...args) {
    pragma.call(this, 'max_page_count = 14');
    return pragma.apply(this, args);
  };`;

/** Root may write anywhere, so a server run as root becomes nobody, once its code has loaded and it turns to its folder. */
const NOT_ROOT = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { mkdirSync } = fs;
  fs.mkdirSync = (...args) => {
    if (process.geteuid() === 0) process.seteuid(65534);
    return mkdirSync(...args);
  };
  syncBuiltinESMExports();`;

test('a read-only data folder stops the server, with the reason', async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o555);
  const starting = startServer({ PARLOUR_DATA_DIR: folder }, [
    '--import',
    `data:text/javascript,${encodeURIComponent(NOT_ROOT)}`,
  ]);
  await expect(starting).rejects.toThrow(
    `exited with 1: Cannot keep rooms in ${folder}: it is read-only, or belongs to another user.`,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a second server on one data folder is refused with the reason, and the first plays on', async () => {
  const server = await serve();
  const [ann] = await spread('connect-four', [server, server]);
  await expect(startServer({ PARLOUR_DATA_DIR: server.dataDir })).rejects.toThrow(
    `exited with 1: Another Parlour server is already using ${server.dataDir}`,
  );
  await ann.act({ type: 'start' });
  await server.restart();
  await ann.move(drop(4));
  expect(movesOf(ann)).toBe('4');
});

test('on a full disk the log names the cause, and only what was stored is acknowledged', async () => {
  const server = await serve(['--import', `data:text/javascript,${encodeURIComponent(SMALL_DISK)}`]);
  const [ann] = await spread('quest', [server]);
  let acknowledged = 0;
  const say = () => ann.send({ type: 'chat', text: '茶'.repeat(300) });
  let answer = await say();
  for (; answer.ok && acknowledged < 50; answer = await say()) acknowledged++;

  expect(answer).toMatchObject({ error: { code: 'unavailable' } });
  expect(await statusOf(`${server.url}/readyz`)).toBe(503);
  await soon(() => expect(server.output).toContain(`Cannot keep rooms in ${server.dataDir}: the disk is full.`));
  expect(ann.chat).toHaveLength(acknowledged);

  ann.close();
  await server.restart();
  const back = await enter(server.url, ann);
  await back.until(() => back.chat.length >= acknowledged);
  expect(back.chat).toEqual(ann.chat);
});

test("a newer release's database stops the server, with the reason, and is not touched", async () => {
  const server = await serve();
  await server.kill('SIGTERM');
  const file = databasePath(server.dataDir);
  new Database(file).exec('PRAGMA user_version = 99').close();
  const before = readFileSync(file);
  await expect(server.restart()).rejects.toThrow(/exited with 1: .*from a newer Parlour \(format 99/);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a newer release's room is refused with the reason and not touched, and other rooms work", async () => {
  const server = await serve();
  const [newer, current] = [await createRoom(server.url, 'quest'), await createRoom(server.url, 'quest')];
  const db = new Database(databasePath(server.dataDir));
  onTestFinished(() => void db.close());
  db.prepare(`UPDATE rooms SET head = json_set(head, '$.format', 99) WHERE code = ?`).run(newer.code);
  const row = () => db.prepare('SELECT * FROM rooms WHERE code = ?').get(newer.code);
  const before = row();

  const { body } = await call(server.url, `/api/rooms/${newer.code}/members`, { name: 'Bob' });
  expect(body.error.message).toContain('newer release of Parlour');
  expect(row()).toEqual(before);
  await (await enter(server.url, current)).act({ type: 'start' });
});

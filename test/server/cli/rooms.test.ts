import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../../client/connection/api.ts';
import { openFolder } from '../../store/sqlite-folder.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { call, createRoom } from '../../support/player.ts';
import { startRedis } from '../../support/redis.ts';
import { startServer } from '../../support/server.ts';
import { eventually } from '../../support/eventually.ts';
import { drop, spread } from '../../support/spread.ts';

describe.each(['SQLite', 'Redis'])('on %s', (store) => {
  async function serve() {
    const redis = store === 'Redis' ? await startRedis() : undefined;
    const server = await startServer(redis && { REDIS_URL: redis.url });
    onTestFinished(() => server.stop().then(redis?.stop));
    const env = { PARLOUR_DATA_DIR: server.dataDir, REDIS_URL: redis?.url ?? '' };
    return { server, run: (args: string) => runCommand(args, '', { env }) };
  }

  test('rooms are listed and closed whether or not the server runs', async () => {
    const { server, run } = await serve();
    const [ann] = await spread('connect-four', [server, server]);
    await ann.act({ type: 'start' });
    const { code } = await createRoom(server.url, 'quest', 'Zoë');

    const table = await run('rooms');
    expect(table.stderr).toMatch(/^2 rooms in /);
    expect(table.stdout).toMatch(/^CODE +GAME +MEMBERS +STATE +EXPIRES +HOST\n/);
    expect(table.stdout).toMatch(new RegExp(`^${code} +quest +1 +waiting +[\\d-]{10} +Zoë$`, 'm'));

    await server.kill();
    expect(await run(`rooms close ${code.toLowerCase()}`)).toMatchObject({ code: 0, stderr: `Closed room ${code}.\n` });
    expect(await run(`rooms close ${code}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`no room ${code}`),
    });
    expect(JSON.parse((await run('rooms --json')).stdout)).toMatchObject([
      { code: ann.code, game: 'connect-four', members: 2, playing: true, hostName: 'Ann' },
    ]);
  });

  test("the host's link lets one new device in as the host, whether or not the server runs", async () => {
    const { server, run } = await serve();
    const [ann] = await spread('connect-four', [server, server]);
    const printPass = async () => {
      const { stdout } = await run(`rooms host ${ann.code.toLowerCase()}`);
      return new RegExp(`^http://localhost:\\d+/r/${ann.code}#pass=(\\w+)\\n$`).exec(stdout)![1];
    };
    const redeem = (pass: string) => createApi(server.url).redeemPass(ann.code, pass);
    const pass = await printPass();
    expect((await redeem(pass)).member).toBe(ann.member);
    await expect(redeem(pass)).rejects.toMatchObject({ code: 'unauthorized' });

    await server.kill();
    const whileStopped = await printPass();
    await server.restart();
    expect((await redeem(whileStopped)).member).toBe(ann.member);
    expect(await run('rooms host BCDFG')).toMatchObject({ code: 1, stderr: expect.stringContaining('no room BCDFG') });
  });

  test('the members of a closed room are told, and other rooms play on', async () => {
    const { server, run } = await serve();
    const [ann] = await spread('connect-four', [server]);
    const [other] = await spread('connect-four', [server, server]);
    await other.act({ type: 'start' });
    const terminal = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Bo']);
    await terminal.sees('Waiting for Ann');

    await run(`rooms close ${ann.code}`);
    const message = 'This room was closed by its host, or by whoever runs the server.';
    await terminal.sees(message);
    const told = await eventually(() => ann.heard.find(([name]) => name === 'dismissed'));
    expect(told?.[1]).toMatchObject({ code: 'not-found', message });
    expect((await call(server.url, `/api/rooms/${ann.code}`)).status).toBe(404);
    await other.move(drop(4));
  });
});

test('a folder without a database has no rooms, and is left as it is', async () => {
  const env = { PARLOUR_DATA_DIR: temporaryFolder() };
  const stderr = expect.stringContaining('There is no Parlour database in');
  expect(await runCommand('rooms --json', '', { env })).toMatchObject({ code: 0, stdout: '[]\n', stderr });
  expect(await runCommand('rooms close KWXMB', '', { env })).toMatchObject({ code: 1, stderr });
  expect(readdirSync(env.PARLOUR_DATA_DIR)).toEqual([]);
});

test('a long list is whole, and includes the rooms that cannot be opened', async () => {
  const env = { PARLOUR_DATA_DIR: temporaryFolder() };
  const store = await openFolder(env.PARLOUR_DATA_DIR);
  const codes = Array.from({ length: 1000 }, (_, number) => `R${1000 + number}`);
  const room = { seq: 1, expiresAt: Date.now() + 3_600_000, parts: { head: '{"format":999}' } };
  await Promise.all(codes.map((code) => store.commit(code, 0, room)));
  await store.close();
  const listed = JSON.parse((await runCommand('rooms --json', '', { env })).stdout);
  expect(listed).toMatchObject(codes.map((code) => ({ code, problem: expect.stringContaining('newer release') })));
});

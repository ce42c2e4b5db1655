import { describe, expect, onTestFinished, test } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { runCommand } from '../support/command.ts';
import { dateOffBy } from '../support/date.ts';
import { eventually } from '../support/eventually.ts';
import { temporaryFolder } from '../support/folder.ts';
import { call, createRoom } from '../support/player.ts';
import { startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { drop, enter, movesOf, spread } from '../support/spread.ts';

const DAY = 86_400_000;

describe.each([40, -40])('when the date jumps by %i days', (days) => {
  test.each(['SQLite', 'Redis'])('on %s, no room is lost and a turn keeps its time', async (store) => {
    const redis = store === 'Redis' ? await startRedis() : undefined;
    const jump = `const { now } = Date; process.on('SIGUSR2', () => { Date.now = () => now() + ${days * DAY}; console.log('Jumped'); });`;
    const server = await startServer(redis && { REDIS_URL: redis.url }, [
      '--import',
      `data:text/javascript,${encodeURIComponent(jump)}`,
    ]);
    onTestFinished(() => server.stop().then(redis?.stop));
    const idle = await createRoom(server.url, 'tea-party');
    const [ann, bob] = await spread('connect-four', [server, server]);
    await ann.act({ type: 'start' });
    process.kill(server.pid, 'SIGUSR2');
    await eventually(() => server.output.includes('Jumped'));

    await ann.move(drop(4));
    await ann.act({ type: 'configure', settings: { turnSeconds: 1 } });
    expect(Math.abs(ann.room.match!.deadline! - Date.now())).toBeLessThan(DAY);
    await bob.until(() => movesOf(bob)!.length >= 2);
    const late = await enter(server.url, idle);
    const [, welcome] = late.heard.find(([name]) => name === 'welcome')!;
    expect(Math.abs((welcome as { now: number }).now - Date.now())).toBeLessThan(DAY);

    for (const player of [ann, bob, late]) player.close();
    await server.restart();
    for (const { code } of [idle, ann]) expect((await call(server.url, `/api/rooms/${code}`)).status).toBe(200);
  });
});

test.each(['SQLite', 'Redis'])('on %s, time in which no server ran is taken from no room', async (store) => {
  const redis = store === 'Redis' ? await startRedis() : undefined;
  onTestFinished(() => redis?.stop());
  const env = { PARLOUR_DATA_DIR: temporaryFolder(), ...(redis && { REDIS_URL: redis.url }) };
  const codes: string[] = [];
  for (const days of [0, 60, -4000, 4000, 0]) {
    const server = await startServer({ ...env, ...dateOffBy(days) });
    onTestFinished(() => server.stop());
    for (const code of codes) expect((await call(server.url, `/api/rooms/${code}`)).status).toBe(200);
    const player = await enter(server.url, await createRoom(server.url, 'quest'));
    codes.push(player.code);
    player.close();
    await server.kill('SIGKILL');
  }

  const daysLeft = async (days: number, env: Record<string, string>) => {
    const { stdout } = await runCommand('rooms --json', '', { env: { ...env, ...dateOffBy(days) } });
    return JSON.parse(stdout).map(({ expiresAt }) => Math.round((Date.parse(expiresAt) - Date.now()) / DAY) - days);
  };
  const lifetime = Math.round((limits.idleRoomMs * 31) / 30 / DAY);
  expect(await daysLeft(500, env)).toEqual(codes.map(() => lifetime));

  const backup = await runCommand('export', '', { env: { ...env, ...dateOffBy(500) } });
  const elsewhere = { PARLOUR_DATA_DIR: temporaryFolder() };
  await runCommand('import', backup.stdout, { env: { ...elsewhere, ...dateOffBy(1000) } });
  expect(await daysLeft(1500, elsewhere)).toEqual(codes.map(() => lifetime));
});

import { expect, onTestFinished, test } from 'vitest';
import { keys } from '../../server/store/redis/format.ts';
import { openNode } from '../store/redis-node.ts';
import { dateOffBy } from '../support/date.ts';
import { eventually } from '../support/eventually.ts';
import { startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { drop, movesOf, spread } from '../support/spread.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

async function ownRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return redis;
}

function clockOffBy(days: number) {
  let offset = days * DAY;
  return {
    now: () => Date.now() + offset,
    moveBy: (ms: number) => void (offset += ms),
    hoursAhead: () => Math.round(offset / HOUR) + 0,
  };
}

test('nodes that start with wrong dates give a turn its whole time, and no more', async () => {
  const { url } = await ownRedis();
  const nodes = await Promise.all([-40, 40].map((days) => startServer({ REDIS_URL: url, ...dateOffBy(days) })));
  for (const node of nodes) onTestFinished(() => node.stop());
  const [ann, bob] = await spread('connect-four', nodes);
  await ann.act({ type: 'configure', settings: { turnSeconds: 3600 } });
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bob.move(drop(5));
  expect(movesOf(bob)).toBe('45');
  for (const { heard } of [ann, bob]) {
    const [, welcome] = heard.find(([name]) => name === 'welcome')!;
    expect(Math.round((bob.room.match!.deadline! - (welcome as { now: number }).now) / HOUR)).toBe(1);
  }
});

test("a node that starts after Redis's date has jumped takes the time of the running nodes", async () => {
  const redis = await ownRedis();
  const [running, late] = [clockOffBy(0), clockOffBy(7)];
  await openNode(redis.url, { clock: running });
  // To this node, it is as if Redis's date had jumped forwards.
  running.moveBy(-DAY);
  await eventually(async () => Number(await redis.call('GET', keys.clock)) < -HOUR);
  await openNode(redis.url, { clock: late });
  expect([running.hoursAhead(), late.hoursAhead()]).toEqual([-24, -24]);
});

test('a node whose machine was suspended catches up with one that ran on', async () => {
  const redis = await ownRedis();
  const [running, suspended] = [clockOffBy(0), clockOffBy(0)];
  await openNode(redis.url, { clock: running });
  await eventually(() => redis.call('GET', keys.clockReading));
  await openNode(redis.url, { clock: suspended });
  suspended.moveBy(-DAY);
  await eventually(() => suspended.hoursAhead() === 0);
  expect(running.hoursAhead()).toBe(0);
});

test('a node that starts while Redis is away sets its clock before it is ready', async () => {
  const redis = await ownRedis();
  await redis.kill();
  const clock = clockOffBy(7);
  const { store } = await openNode(redis.url, { clock });
  await redis.start();
  await eventually(() => store.ready());
  expect(clock.hoursAhead()).toBe(0);
});

import { expect, it, onTestFinished, vi } from 'vitest';
import { PushSender } from '../../../server/push/sender.ts';
import { createMemoryStore } from '../../../server/store/memory.ts';
import { limits } from '../../../shared/limits.ts';
import type { PushMessage } from '../../../shared/protocol/push.ts';
import { ManualClock } from '../../support/clock.ts';
import { eventually } from '../../support/eventually.ts';
import { startPushService } from '../../support/push-service.ts';

const message: PushMessage = { type: 'turn', code: 'BCDFG', game: 'connect-four', member: 'ann' };
const stay = () => expect.unreachable();
const neverAnswer = () => {};

/** The third service is not listed. */
async function setUp(timeoutMs?: number) {
  const services = await Promise.all([startPushService(), startPushService(), startPushService()]);
  const warnings: string[] = [];
  const sender = new PushSender({
    store: createMemoryStore(new ManualClock()),
    log: { debug() {}, error() {}, warn: (_, text) => warnings.push(text) },
    publicUrl: undefined,
    pushServices: services.slice(0, 2).map(({ url }) => url),
    timeoutMs,
  });
  onTestFinished(() => services.forEach((service) => service.stop()));
  return { sender, services, warnings };
}

it('posts a message that only the browser can read, signed with the key that it subscribed with', async () => {
  const { sender, services } = await setUp();
  const phone = services[0].subscribe();
  sender.send({ ...phone.subscription, site: 'https://games.example.org' }, message, stay);
  expect(await phone.received(1)).toMatchObject({
    message,
    vapid: { key: await sender.publicKey(), aud: services[0].url, sub: 'https://games.example.org' },
    headers: { ttl: '259200', urgency: 'high', topic: expect.stringMatching(/^[\w-]{32}$/) },
  });
  expect(JSON.stringify(phone.pushes[0].headers)).not.toContain(message.code);
});

it.each([
  [404, 1],
  [410, 1],
  [429, 0],
  [500, 0],
])('after a %i, says %i times that the subscription is gone', async (status, times) => {
  const { sender, services, warnings } = await setUp();
  const onGone = vi.fn();
  const phone = services[0].subscribe((response) => response.writeHead(status).end());
  sender.send(phone.subscription, message, onGone);
  await eventually(() => warnings.length + onGone.mock.calls.length);
  expect(onGone).toHaveBeenCalledTimes(times);
  expect(warnings).toEqual(times ? [] : [`A push to ${services[0].url} failed: it answered ${status}`]);
});

it('posts nothing to a service that is not listed, even when a listed one redirects there', async () => {
  const { sender, services, warnings } = await setUp();
  const unlisted = services[2].subscribe();
  expect(() => sender.check(unlisted.subscription)).toThrow(`This server does not send to ${services[2].url}.`);
  sender.send(unlisted.subscription, message, stay);
  const moved = services[0].subscribe((response) =>
    response.writeHead(307, { location: unlisted.subscription.endpoint }).end(),
  );
  sender.send(moved.subscription, message, stay);
  await eventually(() => warnings.length === 2);
  expect(warnings[1]).toContain('it answered 307');
  expect(unlisted.pushes).toEqual([]);
});

it('gives up on a service that does not answer, or is not there', async () => {
  const { sender, services, warnings } = await setUp(500);
  sender.send(services[0].subscribe(neverAnswer).subscription, message, stay);
  await eventually(() => warnings.length === 1);
  services[1].stop();
  sender.send(services[1].subscribe().subscription, message, stay);
  await eventually(() => warnings.length === 2);
  expect(warnings).toEqual([expect.stringContaining('took too long'), expect.stringContaining('ECONNREFUSED')]);
});

it('bounds what waits for a silent service, serves another meanwhile, and still stops', async () => {
  const { sender, services, warnings } = await setUp(60_000);
  const [silent, well] = [services[0].subscribe(neverAnswer), services[1].subscribe()];
  for (let count = 0; count <= limits.queuedPushesPerRoom; count++) sender.send(silent.subscription, message, stay);
  expect(warnings).toHaveLength(1);
  for (let room = 0; room < limits.queuedPushes; room++)
    sender.send(silent.subscription, { ...message, code: `${room}` }, stay);
  expect(warnings).toHaveLength(1 + limits.queuedPushesPerRoom);

  await silent.received(limits.pushesAtOnce);
  sender.send(well.subscription, message, stay);
  await well.received(1);
  await sender.close();
  expect(silent.pushes).toHaveLength(limits.pushesAtOnce);
});

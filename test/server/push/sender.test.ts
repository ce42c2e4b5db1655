import type { ServerResponse } from 'node:http';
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
const always = async () => true;
const neverAnswer = () => {};

/** The third service is not listed. */
async function setUp(timeoutMs = 3_600_000) {
  const services = await Promise.all([startPushService(), startPushService(), startPushService()]);
  const warnings: string[] = [];
  const clock = new ManualClock();
  const sender = new PushSender({
    store: createMemoryStore(clock),
    clock,
    log: { debug() {}, error() {}, warn: (_, text) => warnings.push(text) },
    publicUrl: undefined,
    pushServices: services.slice(0, 2).map(({ url }) => url),
    timeoutMs,
  });
  onTestFinished(() => services.forEach((service) => service.stop()));
  return { sender, services, warnings, clock };
}

it('posts a message that only the browser can read, signed with the key that it subscribed with', async () => {
  const { sender, services } = await setUp();
  const phone = services[0].subscribe();
  sender.send({ ...phone.subscription, site: 'https://games.example.org' }, message, stay, always);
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
  sender.send(phone.subscription, message, onGone, always);
  await eventually(() => warnings.length + onGone.mock.calls.length);
  expect(onGone).toHaveBeenCalledTimes(times);
  expect(warnings).toEqual(times ? [] : [`A push to ${services[0].url} failed: it answered ${status}`]);
});

it('posts nothing to a service that is not listed, even when a listed one redirects there', async () => {
  const { sender, services, warnings } = await setUp();
  const unlisted = services[2].subscribe();
  expect(() => sender.check(unlisted.subscription)).toThrow(`This server does not send to ${services[2].url}.`);
  sender.send(unlisted.subscription, message, stay, always);
  const moved = services[0].subscribe((response) =>
    response.writeHead(307, { location: unlisted.subscription.endpoint }).end(),
  );
  sender.send(moved.subscription, message, stay, always);
  await eventually(() => warnings.length === 2);
  expect(warnings[1]).toContain('it answered 307');
  expect(unlisted.pushes).toEqual([]);
});

it('gives up on a service that does not answer', async () => {
  const { sender, services, warnings } = await setUp(1);
  sender.send(services[0].subscribe(neverAnswer).subscription, message, stay, always);
  expect(await eventually(() => warnings[0])).toContain('took too long');
});

it('gives up on a service that is not there', async () => {
  const { sender, services, warnings } = await setUp();
  services[0].stop();
  sender.send(services[0].subscribe().subscription, message, stay, always);
  expect(await eventually(() => warnings[0])).toContain('ECONNREFUSED');
});

it('bounds what waits for a silent service, serves another meanwhile, and still stops', async () => {
  const { sender, services, warnings } = await setUp();
  const [silent, well] = [services[0].subscribe(neverAnswer), services[1].subscribe()];
  for (let count = 0; count <= limits.queuedPushesPerRoom; count++)
    sender.send(silent.subscription, message, stay, always);
  expect(warnings).toHaveLength(1);
  for (let room = 0; room < limits.queuedPushes; room++)
    sender.send(silent.subscription, { ...message, code: `${room}` }, stay, always);
  expect(warnings).toHaveLength(1 + limits.queuedPushesPerRoom);

  await silent.received(limits.pushesAtOnce);
  sender.send(well.subscription, message, stay, always);
  await well.received(1);
  await sender.close();
  expect(silent.pushes).toHaveLength(limits.pushesAtOnce);
});

it('signs once for each service, and again before that runs out or when the date goes back', async () => {
  const { sender, services } = await setUp();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  async function signatureAfter(hours: number, service = services[0]) {
    vi.setSystemTime(Date.now() + hours * 3_600_000);
    const phone = service.subscribe();
    sender.send(phone.subscription, message, stay, always);
    const { headers, vapid } = await phone.received(1);
    expect(vapid.aud).toBe(service.url);
    return headers.authorization;
  }
  const first = await signatureAfter(0);
  expect(await signatureAfter(1.5)).toBe(first);
  const others = [await signatureAfter(0, services[1]), await signatureAfter(10), await signatureAfter(-48)];
  expect(new Set([first, ...others]).size).toBe(4);
});

it.each<[string, (response: ServerResponse) => unknown, string]>([
  ['as it is', (response) => response.end('{"reason":"BadJwtToken"}\n'), '{"reason":"BadJwtToken"}'],
  ['on one line', (response) => response.end('No\r\n\u001b[2Jkey'), 'No [2Jkey'],
  ['without the endpoint', (response) => response.end(`No ${response.req.url}`), 'No /…'],
  ['cut short, if it never ends', (response) => response.write('x'.repeat(5000)), 'x'.repeat(300)],
])('logs the service’s own reason %s', async (_name, answer, reason) => {
  const { sender, services, warnings } = await setUp();
  const phone = services[0].subscribe((response) => answer(response.writeHead(403)));
  sender.send(phone.subscription, message, stay, always);
  expect(await eventually(() => warnings[0])).toBe(`A push to ${services[0].url} failed: it answered 403: ${reason}`);
});

/** Says to wait, the first `times` that it is asked. */
const busy =
  (headers: Record<string, string>, times = 1) =>
  (response: ServerResponse) =>
    response.writeHead(times-- > 0 ? 429 : 201, headers).end();

it.each<Record<string, string>>([
  { 'retry-after': '90' },
  { 'retry-after': 'Tue, 01 Jan 2030 00:01:30 GMT', date: 'Tue, 01 Jan 2030 00:00:00 GMT' },
])('posts nothing to a subscription for as long as %o says, and then each room’s latest news', async (headers) => {
  const { sender, services, warnings, clock } = await setUp();
  const [phone, other] = [services[0].subscribe(busy(headers)), services[0].subscribe()];
  sender.send(phone.subscription, { ...message, type: 'start' }, stay, always);
  expect(await eventually(() => warnings[0])).toContain('it answered 429 (trying again in 90 s)');
  await clock.pass(89_000);
  sender.send(phone.subscription, message, stay, always);
  sender.send(phone.subscription, { ...message, code: 'PLAYED' }, stay, async () => false);
  sender.send(other.subscription, message, stay, always);
  await other.received(1);
  expect(phone.pushes).toHaveLength(1);

  await clock.pass(1000);
  await phone.received(2);
  await sender.close();
  expect(phone.pushes.slice(1).map((push) => push.message)).toEqual([message]);
});

it.each([
  ['keeps saying to wait', '0', limits.pushDelays + 1],
  ['says to wait for a year', '31536000', 1],
  ['says to wait for no time that can be read', 'soon', 1],
])('gives up on a service that %s', async (_name, wait, posts) => {
  const { sender, services, warnings, clock } = await setUp();
  const phone = services[0].subscribe(busy({ 'retry-after': wait }, Infinity));
  sender.send(phone.subscription, message, stay, always);
  for (let post = 1; post <= posts; post++) {
    await clock.pass(1000);
    await eventually(() => warnings.length === post);
  }
  expect([warnings.at(-1), clock.pending]).toEqual([expect.stringMatching(/429$/), 0]);
});

it('leaves no timer behind when it stops', async () => {
  const { sender, services, warnings, clock } = await setUp();
  sender.send(services[0].subscribe(busy({ 'retry-after': '60' })).subscription, message, stay, always);
  await eventually(() => warnings.length);
  await sender.close();
  expect(clock.pending).toBe(0);
});

import type { ServerResponse } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { POSTPONED_PUSH } from '../../../server/push/postponed.ts';
import { PushSender } from '../../../server/push/sender.ts';
import type { Push } from '../../../server/rooms/live/dependencies.ts';
import { createMemoryStore } from '../../../server/store/memory.ts';
import { limits } from '../../../shared/limits.ts';
import type { PushMessage, Subscription } from '../../../shared/protocol/push.ts';
import { ManualClock } from '../../support/clock.ts';
import { eventually } from '../../support/eventually.ts';
import { startPushService } from '../../support/push-service.ts';

const message: PushMessage = { type: 'turn', code: 'BCDFG', game: 'connect-four', member: 'ann' };
const pushTo = (subscription: Subscription, changes = {}) => ({
  subscription,
  message: { ...message, ...changes },
  decision: 1,
});
const neverAnswer = () => {};

/** The third service is not listed. */
async function setUp(timeoutMs = 3_600_000) {
  const services = await Promise.all([startPushService(), startPushService(), startPushService()]);
  const warnings: string[] = [];
  const clock = new ManualClock();
  const store = createMemoryStore(clock);
  const rooms = {
    isStillDue: vi.fn(async (push: Push) => push.message.code !== 'PLAYED'),
    dropSubscription: vi.fn(async () => {}),
  };
  /** A node, on the one store. */
  const newSender = () =>
    new PushSender({
      store,
      clock,
      rooms: () => rooms,
      log: { debug() {}, error() {}, warn: (_, text) => warnings.push(text) },
      publicUrl: undefined,
      pushServices: services.slice(0, 2).map(({ url }) => url),
      timeoutMs,
    });
  const countKept = async () =>
    Object.keys(await store.values()).filter((name) => name.startsWith(POSTPONED_PUSH)).length;
  onTestFinished(() => services.forEach((service) => service.stop()));
  return { sender: newSender(), newSender, services, warnings, clock, rooms, countKept };
}

it('posts a message that only the browser can read, signed with the key that it subscribed with', async () => {
  const { sender, services } = await setUp();
  const phone = services[0].subscribe();
  sender.send(pushTo({ ...phone.subscription, site: 'https://games.example.org' }));
  expect(await phone.received(1)).toMatchObject({
    message,
    vapid: { key: await sender.publicKey(), aud: services[0].url, sub: 'https://games.example.org' },
    headers: { ttl: '259200', urgency: 'high', topic: expect.stringMatching(/^[\w-]{32}$/) },
  });
  expect(JSON.stringify(phone.pushes[0].headers)).not.toContain(message.code);
});

it.each([404, 410])('after a %i, drops the subscription', async (status) => {
  const { sender, services, warnings, rooms } = await setUp();
  const push = pushTo(services[0].subscribe((response) => response.writeHead(status).end()).subscription);
  sender.send(push);
  await eventually(() => rooms.dropSubscription.mock.calls.length);
  expect([rooms.dropSubscription.mock.calls, warnings]).toMatchObject([[[push]], []]);
});

it.each([
  [400, ''],
  [429, ' (trying again in 60 s)'],
  [500, ' (trying again in 60 s)'],
])('after a %i, keeps the subscription and logs the failure%s', async (status, sequel) => {
  const { sender, services, warnings, rooms } = await setUp();
  sender.send(pushTo(services[0].subscribe((response) => response.writeHead(status).end()).subscription));
  expect(await eventually(() => warnings[0])).toBe(
    `A push to ${services[0].url} failed: it answered ${status}${sequel}`,
  );
  expect(rooms.dropSubscription).not.toHaveBeenCalled();
});

it('posts nothing to a service that is not listed, even when a listed one redirects there', async () => {
  const { sender, services, warnings } = await setUp();
  const unlisted = services[2].subscribe();
  expect(() => sender.check(unlisted.subscription)).toThrow(`This server does not send to ${services[2].url}.`);
  sender.send(pushTo(unlisted.subscription));
  const moved = services[0].subscribe((response) =>
    response.writeHead(307, { location: unlisted.subscription.endpoint }).end(),
  );
  sender.send(pushTo(moved.subscription));
  await eventually(() => warnings.length === 2);
  expect(warnings[1]).toContain('it answered 307');
  expect(unlisted.pushes).toEqual([]);
});

it('tries again later if a service does not answer', async () => {
  const { sender, services, warnings } = await setUp(1);
  sender.send(pushTo(services[0].subscribe(neverAnswer).subscription));
  expect(await eventually(() => warnings[0])).toMatch(/took too long.*trying again in 60 s/);
});

it('tries again later if a service is not there', async () => {
  const { sender, services, warnings } = await setUp();
  services[0].stop();
  sender.send(pushTo(services[0].subscribe().subscription));
  expect(await eventually(() => warnings[0])).toMatch(/ECONNREFUSED.*trying again in 60 s/);
});

it('bounds what waits for a silent service, serves another meanwhile, and still stops', async () => {
  const { sender, services, warnings } = await setUp();
  const [silent, well] = [services[0].subscribe(neverAnswer), services[1].subscribe()];
  for (let count = 0; count <= limits.queuedPushesPerRoom; count++) sender.send(pushTo(silent.subscription));
  expect(warnings).toHaveLength(1);
  for (let room = 0; room < limits.queuedPushes; room++) sender.send(pushTo(silent.subscription, { code: `${room}` }));
  expect(warnings).toHaveLength(1 + limits.queuedPushesPerRoom);

  await silent.received(limits.pushesAtOnce);
  sender.send(pushTo(well.subscription));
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
    sender.send(pushTo(phone.subscription));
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
  sender.send(pushTo(phone.subscription));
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
  sender.send(pushTo(phone.subscription, { type: 'start' }));
  expect(await eventually(() => warnings[0])).toContain('it answered 429 (trying again in 90 s)');
  await clock.pass(89_000);
  sender.send(pushTo(phone.subscription));
  sender.send(pushTo(phone.subscription, { code: 'PLAYED' }));
  sender.send(pushTo(other.subscription));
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
  ['keeps saying to wait for no time that can be read', 'soon', limits.pushDelays + 1],
])('gives up on a service that %s', async (_name, wait, posts) => {
  const { sender, services, warnings, clock } = await setUp();
  const phone = services[0].subscribe(busy({ 'retry-after': wait }, Infinity));
  sender.send(pushTo(phone.subscription));
  for (let post = 1; post <= posts; post++) {
    await eventually(() => warnings.length === post);
    await clock.pass(limits.pushRetryMs);
  }
  expect([warnings.at(-1), clock.pending]).toEqual([expect.stringMatching(/429$/), 0]);
});

it('leaves no timer behind when it stops', async () => {
  const { sender, services, warnings, clock } = await setUp();
  sender.send(pushTo(services[0].subscribe(busy({ 'retry-after': '60' })).subscription));
  await eventually(() => warnings.length);
  await sender.close();
  expect(clock.pending).toBe(0);
});

it('leaves a waiting push to the other nodes, of which one sends it when it is due', async () => {
  const { sender, newSender, services, warnings, clock, countKept } = await setUp();
  const others = [newSender(), newSender()];
  await Promise.all(others.map((other) => other.start()));
  const phone = services[0].subscribe(busy({ 'retry-after': '90' }));
  sender.send(pushTo(phone.subscription));
  await eventually(() => warnings.length);
  await sender.close();
  await clock.pass(89_000);
  expect(await countKept()).toBe(1);

  await clock.pass(1000);
  await phone.received(2);
  await Promise.all(others.map((other) => other.close()));
  expect([phone.pushes.length, await countKept(), clock.pending]).toEqual([2, 0, 0]);
});

it('leaves what it could not post before it stopped to the next node, whether under way or queued', async () => {
  const { sender, newSender, services, clock, countKept } = await setUp();
  let isSilent = true;
  const answer = (response: ServerResponse) => isSilent || response.writeHead(201).end();
  const phones = Array.from({ length: limits.pushesAtOnce + 1 }, () => services[0].subscribe(answer));
  for (const phone of phones) sender.send(pushTo(phone.subscription));
  await Promise.all(phones.slice(0, -1).map((phone) => phone.received(1)));
  await sender.close();
  expect(await countKept()).toBe(phones.length);

  isSilent = false;
  await newSender().start();
  await clock.pass(0);
  await Promise.all(phones.map((phone) => phone.received(phone === phones.at(-1) ? 1 : 2)));
  expect(await countKept()).toBe(0);
});

it('keeps a push while its room cannot be read, until it is too old to matter', async () => {
  const { sender, services, warnings, clock, rooms, countKept } = await setUp();
  await sender.start();
  rooms.isStillDue.mockRejectedValue(new Error('The store is away.'));
  const phone = services[0].subscribe(busy({ 'retry-after': '1' }));
  sender.send(pushTo(phone.subscription));
  await eventually(() => warnings.length);
  await clock.pass(3 * 60_000);
  await eventually(() => warnings.length > 2);
  expect(await countKept()).toBe(1);

  await clock.pass(3 * 86_400_000 + 60_000);
  await eventually(async () => (await countKept()) === 0);
  expect(phone.pushes).toHaveLength(1);
});

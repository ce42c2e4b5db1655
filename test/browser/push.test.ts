import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import type { BrowserContext, Page, Worker } from '@playwright/test';
import { afterAll, onTestFinished, test } from 'vitest';
import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';
import { makeCertificate } from '../support/certificate.ts';
import { startPushService } from '../support/push-service.ts';
import { drop, enter, sees } from '../support/spread.ts';
import { press } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const service = await startPushService();
afterAll(service.stop);
const parlour = useParlour({ PARLOUR_PUSH_SERVICES: service.url });

async function serveHttps(): Promise<string> {
  const { key, certificate } = makeCertificate();
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (socket) =>
    pipeline(socket, connect(parlour.server.port, '127.0.0.1'), socket, () => {}),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

/** A browser subscribes only with its maker's service, so that one step is stood in for. */
const subscribingAs = (subscription: Subscription) => async (context: BrowserContext) => {
  await context.grantPermissions(['notifications']);
  await context.addInitScript((json) => {
    if (!isSecureContext || !location.host) return;
    const current = () =>
      localStorage.key_ && {
        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key_)).buffer },
        toJSON: () => json,
        unsubscribe: async () => delete localStorage.key_,
      };
    Object.assign(PushManager.prototype, {
      getSubscription: async () => current() ?? null,
      async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
        localStorage.key_ = JSON.stringify([...applicationServerKey]);
        return current();
      },
    });
  }, subscription);
};

/** Hands a message to the service worker, as the browser would. */
async function deliver(page: Page, message: PushMessage) {
  const devTools = await page.context().newCDPSession(page);
  const registrationId = await new Promise<string>((resolve) => {
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    );
    void devTools.send('ServiceWorker.enable');
  });
  const { origin } = new URL(page.url());
  await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(message) });
}

const shown = (page: Page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body, data }) => ({
      title,
      body,
      data,
    })),
  );

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

/** Ben is on a page, and waits for Ann, who is offline. */
async function waitForAnn(prepare: (context: BrowserContext) => Promise<unknown>) {
  const ann = await parlour.api.createRoom('Ann', 'connect-four');
  const membership = await parlour.api.joinRoom(ann.code, { name: 'Ben' });
  await parlour.send(ann, { type: 'start' });
  const ben = await parlour.enter(membership, { address: await serveHttps(), prepare });
  return { ann, ben, offer: ben.getByRole('complementary', { name: 'Notifications' }) };
}

test('a player who waits is offered notifications, gets one for a turn that leads to their seat, and turns them off', async () => {
  const phone = service.subscribe();
  const { ann: membership, ben, offer } = await waitForAnn(subscribingAs(phone.subscription));
  await Promise.all([ben.waitForResponse(/\/push$/), press(ben, 'Notify me')]);
  await expect(offer).toBeHidden();

  const ann = await enter(parlour.server.url, membership);
  await setHidden(ben, true);
  await ann.move(drop(4));
  await expect(ben).toHaveTitle(/Your turn/);
  await deliver(ben, (await phone.received(1)).message);
  await expect.poll(() => shown(ben)).toMatchObject([{ title: 'Your turn', body: `Connect Four in room ${ann.code}` }]);

  const [{ data }] = await shown(ben);
  const opened = await ben.context().newPage();
  await ben.close();
  await sees(ann, ben.membership, false);
  await opened.goto(data.url);
  await expect(opened).toHaveTitle(/Your turn/);
  await expect(opened).toHaveURL(new RegExp(`/r/${ann.code}$`));
  await expect.poll(() => shown(opened)).toEqual([]);

  await press(opened, 'Menu', 'Settings');
  const [response] = await Promise.all([
    opened.waitForResponse(async (each) => each.request().postData() === '{"subscription":null}'),
    opened.getByRole('switch', { name: 'Notifications' }).click(),
  ]);
  expect(await response.json()).toEqual({ subscribed: false });
  expect(phone.pushes).toHaveLength(1);
});

/** The part of a service worker's global scope that these tests use. */
type WorkerScope = EventTarget & {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): unknown };
  WindowClient: { prototype: object };
};

/** Ben has turned notifications on. */
async function subscribed() {
  const phone = service.subscribe();
  const { ann, ben } = await waitForAnn(subscribingAs(phone.subscription));
  await Promise.all([ben.waitForResponse(/\/push$/), press(ben, 'Notify me')]);
  const message: PushMessage = { type: 'turn', code: ann.code, game: 'connect-four', member: ben.membership.member };
  return { ann, ben, phone, message, worker: ben.context().serviceWorkers()[0] };
}

/** Says what a tap on a card with this `data` does. Only a real tap may move windows, so those two calls are stood in for. */
const tapCard = (worker: Worker, data: unknown) =>
  worker.evaluate((data) => {
    const scope = self as unknown as WorkerScope;
    return new Promise((resolve) => {
      scope.clients.openWindow = (url) => resolve(`open ${new URL(url).pathname}`);
      Object.assign(scope.WindowClient.prototype, {
        focus(this: { url: string }) {
          resolve(`focus ${new URL(this.url).pathname}`);
        },
      });
      const notification = { data, close() {} };
      scope.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
    });
  }, data);

test('with the code hidden, a tap brings the room’s tab forward, and opens one only when there is none', async () => {
  const { ann, ben, message, worker } = await subscribed();
  await ben.evaluate(() => localStorage.setItem('parlour/hide-code', 'true'));
  await Promise.all([ben.waitForResponse(/\/push$/), ben.goto('room')]);
  await setHidden(ben, true);
  await deliver(ben, message);
  await expect.poll(() => shown(ben)).toHaveLength(1);
  const [{ data }] = await shown(ben);
  await expect.poll(() => tapCard(worker, data)).toBe('focus /room');

  await Promise.all([ben.waitForResponse(/\/push$/), ben.goto(`r/${ann.code}`)]);
  await ben.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => tapCard(worker, data)).toBe(`open /r/${ann.code}`);
});

test('a room has one card, even where a tag replaces nothing, as in Safari', async () => {
  const { ben, message, worker } = await subscribed();
  await setHidden(ben, true);
  await deliver(ben, { ...message, type: 'start' });
  await deliver(ben, message);
  await expect.poll(() => shown(ben)).toMatchObject([{ title: 'Your turn' }]);

  const cards = await worker.evaluateHandle(() => {
    const open = new Set<{ title: string; tag?: string }>();
    Object.assign((self as unknown as WorkerScope).registration, {
      getNotifications: async () => [...open],
      async showNotification(title: string, options: NotificationOptions) {
        const card = { title, ...options, close: (): boolean => open.delete(card) };
        open.add(card);
      },
    });
    return open;
  });
  for (const change of [{ code: 'BCDFG' }, { type: 'start' as const }, {}])
    await deliver(ben, { ...message, ...change });
  await expect
    .poll(() => cards.evaluate((open) => [...open].map(({ tag, title }) => `${tag}: ${title}`)))
    .toEqual(['room BCDFG: Your turn', `room ${message.code}: Your turn`]);
});

test('when the browser changes its subscription with no page open, turns go to the new one', async () => {
  const { ann: membership, ben, phone, worker } = await subscribed();
  const ann = await enter(parlour.server.url, membership);
  await expect.poll(() => ben.context().cookies()).toHaveLength(1);
  await ben.goto('about:blank');
  await sees(ann, ben.membership, false);

  const renewed = service.subscribe();
  await worker.evaluate((json) => {
    Object.assign(PushManager.prototype, { subscribe: async () => ({ toJSON: () => json }) });
    return new Promise((waitUntil) => dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })));
  }, renewed.subscription);
  await ann.move(drop(4));
  expect((await renewed.received(1)).message).toMatchObject({ type: 'turn', member: ben.membership.member });
  expect(phone.pushes).toEqual([]);
});

test('an iPhone is told of the Home Screen once, and again in Settings', async () => {
  const { ben, offer } = await waitForAnn((context) =>
    context.addInitScript(() => {
      for (const name of ['Notification', 'PushManager']) Reflect.deleteProperty(window, name);
      Object.assign(navigator, { standalone: false });
    }),
  );
  await expect(offer).toContainText('Add to Home Screen');
  await press(ben, 'Got it');
  await ben.reload();
  await press(ben, 'Menu', 'Settings');
  await expect(ben.getByRole('switch', { name: 'Notifications' })).toContainText('Add to Home Screen');
  await expect(offer).toBeHidden();
});

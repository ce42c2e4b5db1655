import { createHmac, ECDH } from 'node:crypto';
import { limits } from '../../shared/limits.ts';
import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Clock, Dependencies, Push, Pushes } from '../rooms/live/dependencies.ts';
import type { RoomService } from '../rooms/service.ts';
import { readAnswer, type ServiceAnswer } from './answer.ts';
import { Outbox } from './outbox.ts';
import { Postponed, type Delivery, type Kept, type ValueStore } from './postponed.ts';
import { knownServices, serviceOf } from './services.ts';
import { createSigner, keysIn, subjectFor } from './vapid.ts';

interface Options {
  store: ValueStore;
  /** A function, since the rooms are made after the sender that they use. */
  rooms: () => Pick<RoomService, 'isStillDue' | 'dropSubscription'>;
  log: Dependencies['log'];
  clock: Clock;
  publicUrl: string | undefined;
  /** Beyond the known ones. */
  pushServices: string[];
  timeoutMs?: number;
}

/** How long a push service keeps a message for a device that is off. */
const TTL_SECONDS = 3 * 24 * 60 * 60;
const GONE = [404, 410];
/** How long a server that is stopping goes on posting. */
const LINGER_MS = 1000;

const isPassing = (status: number) => status === 429 || status >= 500;
const causeOf = (error: unknown) => String((error as Error).cause ?? error);

/** A newer message replaces one of its topic that is still undelivered. The service can read it, so it hides the code. */
const topicOf = ({ keys }: Subscription, { code }: PushMessage) =>
  createHmac('sha256', keys.auth).update(code).digest().toString('base64url', 0, 24);

/** Encrypts messages and posts them to the push services that are allowed, again later if a service is busy or away. */
export class PushSender implements Pushes {
  private readonly outboxes: Map<string, Outbox>;
  private readonly underWay = new Set<AbortController>();
  private readonly postponed: Postponed;
  private readonly sign = createSigner();
  private count = 0;
  private state: 'running' | 'lingering' | 'stopped' = 'running';
  private readonly options: Options;

  constructor(options: Options) {
    this.options = options;
    this.postponed = new Postponed(options.store, options.clock, (kept) => this.resumeInTurn(kept));
    this.outboxes = new Map([...knownServices, ...options.pushServices].map((service) => [service, new Outbox()]));
  }

  async publicKey(): Promise<string> {
    return (await keysIn(this.options.store)).publicKey;
  }

  check(subscription: Subscription): void {
    if (!this.outboxFor(subscription)) {
      const { origin } = new URL(subscription.endpoint);
      refuse('forbidden', 'push-service-barred', { origin });
    }
    try {
      ECDH.convertKey(subscription.keys.p256dh, 'prime256v1', 'base64url');
    } catch {
      refuse('invalid', 'bad-push-key');
    }
  }

  send(push: Push): void {
    const delivery = { ...push, number: ++this.count, delays: 0 };
    this.enqueue(push, () => this.deliver(delivery));
  }

  /** Takes up the pushes that were postponed before this node started, and those that other nodes leave. */
  start(): Promise<void> {
    return this.postponed.watch();
  }

  /** What cannot be posted in a moment is left in the store. */
  async close(): Promise<void> {
    this.state = 'lingering';
    this.postponed.stop();
    const lingering = setTimeout(() => {
      this.state = 'stopped';
      for (const request of this.underWay) request.abort('the server is stopping');
    }, LINGER_MS);
    await Promise.all([...this.outboxes.values()].map((outbox) => outbox.emptied()));
    clearTimeout(lingering);
  }

  private outboxFor({ endpoint }: Subscription): Outbox | undefined {
    return this.outboxes.get(serviceOf(endpoint, [...this.outboxes.keys()]) ?? '');
  }

  private warn({ subscription, message }: Push, why: string): void {
    // The rest of an endpoint is a secret.
    const { origin } = new URL(subscription.endpoint);
    this.options.log.warn({ room: message.code }, `A push to ${origin} failed: ${why}`);
  }

  private enqueue(push: Push, job: () => Promise<void>): void {
    const outbox = this.outboxFor(push.subscription);
    if (!outbox) return this.warn(push, 'it is not in PARLOUR_PUSH_SERVICES');
    const logged = () => job().catch((error: unknown) => this.warn(push, causeOf(error)));
    if (!outbox.add(push.message.code, logged)) this.warn(push, 'too many are waiting');
  }

  private resumeInTurn(kept: Kept): void {
    // A service that is no longer allowed will never get it.
    if (!this.outboxFor(kept.delivery.subscription)) this.postponed.take(kept).catch(() => undefined);
    this.enqueue(kept.delivery, () => this.resume(kept));
  }

  /** If the room or the store fails, the push stays in the store, and is found there again. */
  private async resume(kept: Kept): Promise<void> {
    // The rooms have closed, and none may be opened again.
    if (this.state !== 'running') return;
    const { clock, rooms } = this.options;
    const isWanted = clock.now() - kept.dueAt < TTL_SECONDS * 1000 && (await rooms().isStillDue(kept.delivery));
    if ((await this.postponed.take(kept)) && isWanted) await this.deliver(kept.delivery);
  }

  private async deliver(delivery: Delivery): Promise<void> {
    if (this.state === 'stopped' || this.postponed.holds(delivery)) {
      if (!this.postponed.hasRoomFor(delivery)) return this.warn(delivery, 'too many are waiting');
      return this.postponed.add(delivery, 0);
    }
    let answer: ServiceAnswer;
    try {
      answer = await this.post(delivery);
    } catch (error) {
      return this.failed(delivery, causeOf(error), this.state === 'running' ? limits.pushRetryMs : 0);
    }
    const { ok, status, reason, waitMs = isPassing(status) ? limits.pushRetryMs : undefined } = answer;
    if (ok) return;
    if (!GONE.includes(status)) return this.failed(delivery, `it answered ${status}${reason && `: ${reason}`}`, waitMs);
    if (this.state === 'running') await this.options.rooms().dropSubscription(delivery);
  }

  /** Without `waitMs`, trying again is no use. */
  private async failed(delivery: Delivery, why: string, waitMs = Infinity): Promise<void> {
    const delays = delivery.delays + 1;
    if (waitMs > limits.pushDelayMs || delays > limits.pushDelays || !this.postponed.hasRoomFor(delivery))
      return this.warn(delivery, why);
    await this.postponed.add({ ...delivery, delays }, waitMs);
    this.warn(delivery, `${why} (trying again in ${Math.ceil(waitMs / 1000)} s)`);
  }

  private async post({ subscription, message }: Push): Promise<ServiceAnswer> {
    const { store, publicUrl, timeoutMs = limits.pushAnswerMs } = this.options;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort('it took too long to answer'), timeoutMs);
    this.underWay.add(request);
    try {
      const [{ generateRequestDetails }, keys] = await Promise.all([import('web-push'), keysIn(store)]);
      const { origin, pathname, search } = new URL(subscription.endpoint);
      const authorization = await this.sign(origin, subjectFor(publicUrl, subscription.site), keys);
      const { endpoint, method, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
        headers: { authorization },
        TTL: TTL_SECONDS,
        urgency: 'high',
        topic: topicOf(subscription, message),
      });
      const { signal } = request;
      const response = await fetch(endpoint, {
        method,
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal,
      });
      return await readAnswer(response, pathname.slice(pathname.lastIndexOf('/') + 1) + search);
    } finally {
      clearTimeout(timer);
      this.underWay.delete(request);
    }
  }
}

import { createHmac, ECDH } from 'node:crypto';
import { limits } from '../../shared/limits.ts';
import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Clock, Dependencies, Pushes } from '../rooms/live/dependencies.ts';
import type { Store } from '../store/store.ts';
import { readAnswer, type ServiceAnswer } from './answer.ts';
import { Outbox } from './outbox.ts';
import { Postponed } from './postponed.ts';
import type { Push } from './push.ts';
import { knownServices, serviceOf } from './services.ts';
import { createSigner, keysIn, subjectFor } from './vapid.ts';

interface Options {
  store: Pick<Store, 'value'>;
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

/** A newer message replaces one of its topic that is still undelivered. The service can read it, so it hides the code. */
const topicOf = ({ keys }: Subscription, { code }: PushMessage) =>
  createHmac('sha256', keys.auth).update(code).digest().toString('base64url', 0, 24);

/** Encrypts messages and posts them to the push services that are allowed: once each, unless a service says to wait. */
export class PushSender implements Pushes {
  private readonly outboxes: Map<string, Outbox>;
  private readonly underWay = new Set<AbortController>();
  private readonly postponed: Postponed;
  private readonly sign = createSigner();
  private count = 0;
  private stopped = false;
  private readonly options: Options;

  constructor(options: Options) {
    this.options = options;
    this.postponed = new Postponed(options.clock, (push) => this.enqueue(push, true));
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

  send(
    subscription: Subscription,
    message: PushMessage,
    onGone: () => void,
    isStillNews: () => Promise<boolean>,
  ): void {
    this.enqueue({ subscription, message, onGone, isStillNews, number: ++this.count, delays: 0 });
  }

  async close(): Promise<void> {
    // Here, so that no room is opened again, and below for the answers that come meanwhile.
    this.postponed.clear();
    const lingering = setTimeout(() => {
      this.stopped = true;
      for (const request of this.underWay) request.abort('the server is stopping');
    }, LINGER_MS);
    await Promise.all([...this.outboxes.values()].map((outbox) => outbox.emptied()));
    clearTimeout(lingering);
    this.postponed.clear();
  }

  private outboxFor({ endpoint }: Subscription): Outbox | undefined {
    return this.outboxes.get(serviceOf(endpoint, [...this.outboxes.keys()]) ?? '');
  }

  private warn({ subscription, message }: Push, why: string): void {
    // The rest of an endpoint is a secret.
    const { origin } = new URL(subscription.endpoint);
    this.options.log.warn({ room: message.code }, `A push to ${origin} failed: ${why}`);
  }

  private enqueue(push: Push, hasWaited = false): void {
    const outbox = this.outboxFor(push.subscription);
    if (!outbox) return this.warn(push, 'it is not in PARLOUR_PUSH_SERVICES');
    const deliver = () =>
      this.deliver(push, hasWaited).catch((error: unknown) => this.warn(push, String((error as Error).cause ?? error)));
    if (!outbox.add(push.message.code, deliver)) this.warn(push, 'too many are waiting');
  }

  private async deliver(push: Push, hasWaited: boolean): Promise<void> {
    if (hasWaited && !(await push.isStillNews())) return;
    if (this.stopped || this.postponed.join(push)) return;
    const { ok, status, reason, waitMs } = await this.post(push);
    if (ok) return;
    if (GONE.includes(status)) return push.onGone();
    const refusal = `it answered ${status}${reason && `: ${reason}`}`;
    const willRepeat =
      waitMs !== undefined &&
      waitMs <= limits.pushDelayMs &&
      push.delays++ < limits.pushDelays &&
      this.postponed.add(push, waitMs);
    this.warn(push, willRepeat ? `${refusal} (trying again in ${Math.ceil(waitMs / 1000)} s)` : refusal);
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

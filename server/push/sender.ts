import { createHmac, ECDH } from 'node:crypto';
import { limits } from '../../shared/limits.ts';
import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Dependencies, Pushes } from '../rooms/live/dependencies.ts';
import type { Store } from '../store/store.ts';
import { Outbox } from './outbox.ts';
import { knownServices, serviceOf } from './services.ts';
import { keysIn, subjectFor } from './vapid.ts';

interface Options {
  store: Pick<Store, 'value'>;
  log: Dependencies['log'];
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

/** Encrypts messages and posts them, once each, to the push services that are allowed. */
export class PushSender implements Pushes {
  private readonly outboxes: Map<string, Outbox>;
  private readonly underWay = new Set<AbortController>();
  private stopped = false;
  private readonly options: Options;

  constructor(options: Options) {
    this.options = options;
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

  send(subscription: Subscription, message: PushMessage, onGone: () => void): void {
    // The rest of an endpoint is a secret.
    const { origin } = new URL(subscription.endpoint);
    const warn = (why: string) => this.options.log.warn({ room: message.code }, `A push to ${origin} failed: ${why}`);
    const outbox = this.outboxFor(subscription);
    if (!outbox) return warn('it is not in PARLOUR_PUSH_SERVICES');
    const post = async () => {
      if (this.stopped) return;
      try {
        const { ok, status } = await this.post(subscription, message);
        if (GONE.includes(status)) onGone();
        else if (!ok) warn(`it answered ${status}`);
      } catch (error) {
        warn(String((error as Error).cause ?? error));
      }
    };
    if (!outbox.add(message.code, post)) warn('too many are waiting');
  }

  async close(): Promise<void> {
    const lingering = setTimeout(() => {
      this.stopped = true;
      for (const request of this.underWay) request.abort('the server is stopping');
    }, LINGER_MS);
    await Promise.all([...this.outboxes.values()].map((outbox) => outbox.emptied()));
    clearTimeout(lingering);
  }

  private outboxFor({ endpoint }: Subscription): Outbox | undefined {
    return this.outboxes.get(serviceOf(endpoint, [...this.outboxes.keys()]) ?? '');
  }

  private async post(subscription: Subscription, message: PushMessage): Promise<Response> {
    const { store, publicUrl, timeoutMs = limits.pushAnswerMs } = this.options;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort('it took too long to answer'), timeoutMs);
    this.underWay.add(request);
    try {
      const [{ generateRequestDetails }, keys] = await Promise.all([import('web-push'), keysIn(store)]);
      const { endpoint, method, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
        vapidDetails: { ...keys, subject: subjectFor(publicUrl, subscription.site) },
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
      await response.body?.cancel();
      return response;
    } finally {
      clearTimeout(timer);
      this.underWay.delete(request);
    }
  }
}

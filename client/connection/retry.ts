import { clientReason } from '../../shared/text/client-reason.ts';
import { Refusal, complain } from '../../shared/protocol/errors.ts';

export interface RetryOptions {
  signal?: AbortSignal;
  /** Asks again for as long as the answer is `rate-limited`. */
  waitsWhenLimited?: boolean;
}

const MOST_FAILURES = 3;
/** An attempt that took this long to fail has used up a person's patience. */
const SLOW_FAILURE_MS = 10_000;
const FIRST_PAUSE_MS = 600;
const LONGEST_PAUSE_MS = 16_000;

/** Asks again, ever more slowly, after a refusal that may pass. */
export async function retry<Value>(attempt: () => Promise<Value>, options: RetryOptions = {}): Promise<Value> {
  let failures = 0;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    if (options.signal?.aborted) complain('unavailable', clientReason('request-cancelled'));
    const started = performance.now();
    try {
      return await attempt();
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      const mayPass =
        code === 'unavailable'
          ? ++failures < MOST_FAILURES && performance.now() - started < SLOW_FAILURE_MS
          : code === 'rate-limited' && options.waitsWhenLimited;
      if (!mayPass || options.signal?.aborted) throw error;
    }
    // At random, so that a class does not come back all at once.
    await new Promise((resolve) => setTimeout(resolve, pauseMs * (0.5 + Math.random() / 2)));
  }
}

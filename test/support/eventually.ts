import { setTimeout as sleep } from 'node:timers/promises';

/** How long any wait lasts. It is short of a test's own limit only so that a failure can say what never came. */
export const PATIENCE_MS = 90_000;

/** For what sends no event, such as another process's state: asks until the answer is truthy, and gives it. */
export async function eventually<T>(ask: () => T | Promise<T>, timeoutMs = PATIENCE_MS): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Still not so after ${timeoutMs} ms: ${String(ask)}`);
  }
}

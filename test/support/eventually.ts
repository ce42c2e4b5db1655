import { setTimeout as sleep } from 'node:timers/promises';

/** For what sends no event, such as another process's state: asks until the answer is truthy, and gives it. */
export async function eventually<T>(ask: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Still not so after ${timeoutMs} ms: ${String(ask)}`);
  }
}

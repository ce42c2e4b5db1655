import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const BUILT_CLOCK = new URL('../../dist/server/clock.js', import.meta.url).href;

/**
 * A clock for the servers of a file's tests, which shows one time until a test moves it. No deadline comes and no rate
 * limit refills meanwhile. Timers still ring in real time, so heartbeats and retries go on.
 */
export function useStoppedClock() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-clock-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const [file, draft] = [join(folder, 'elapsed'), join(folder, 'draft')];
  const preload = `
    import { readFileSync } from 'node:fs';
    performance.now = () => Number(readFileSync(${JSON.stringify(file)}, 'utf8'));
    Date.now = () => ${Date.now()} + performance.now();
    // Redis's date runs on, so nodes that set their clocks by it would each stop at another time.
    (await import(${JSON.stringify(BUILT_CLOCK)})).systemClock.moveBy = () => {};`;
  let elapsed = 0;

  /** A server takes a step of over two seconds for a time in which it was frozen. */
  function pass(ms: number): void {
    // In one step, so that no server reads half a number.
    writeFileSync(draft, String((elapsed += ms)));
    renameSync(draft, file);
  }

  pass(0);
  return { env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` }, pass };
}

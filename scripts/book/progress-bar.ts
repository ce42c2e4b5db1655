import type { Progress } from './generator.ts';

const BAR_WIDTH = 24;
/** In a log, where a line cannot be redrawn. */
const LOG_INTERVAL_MS = 60_000;

export function progressBar(output: { isTTY: boolean; write(text: string): unknown }): Progress {
  let start = { stage: '', done: 0, at: 0 };
  let shownAt = 0;
  return (stage, done, total) => {
    const now = Date.now();
    if (stage !== start.stage) start = { stage, done, at: now };
    else if (!output.isTTY && done < total && now - shownAt < LOG_INTERVAL_MS) return;
    shownAt = now;

    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / (total || 1))).padEnd(BAR_WIDTH, '.');
    const minutesLeft = ((now - start.at) / 60_000 / (done - start.done)) * (total - done);
    const estimate = done > start.done && done < total ? `, about ${Math.ceil(minutesLeft)} min left` : '';
    const line = `${stage} [${bar}] ${done} of ${total}${estimate}`;
    output.write(output.isTTY ? `\r${line}\x1b[K${done === total ? '\n' : ''}` : `${line}\n`);
  };
}

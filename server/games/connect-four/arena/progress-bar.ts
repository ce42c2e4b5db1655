const WIDTH = 30;
/** In a log, where a line cannot be redrawn. */
const LOGGED_STEPS = 4;

/** Gives the function to call as each game ends. */
export function progressBar(output: { isTTY: boolean; write(text: string): unknown }, total: number): () => void {
  let done = 0;
  const scaled = (games: number, scale: number) => Math.floor((scale * games) / total);
  const line = () => `[${'#'.repeat(scaled(done, WIDTH)).padEnd(WIDTH, '.')}] ${done} of ${total} games`;
  if (output.isTTY) output.write(line());
  return () => {
    done++;
    if (output.isTTY) output.write(`\r${line()}${done === total ? '\n' : ''}`);
    else if (scaled(done, LOGGED_STEPS) > scaled(done - 1, LOGGED_STEPS)) output.write(`${line()}\n`);
  };
}

import { clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import { makePaint, type Paint } from './paint.ts';

const WIDEST_PROSE = 80;
/** After Ctrl-D, lines already typed get this long to finish. */
const PARTING_MS = 1000;

/** Input ended, or the person typed `quit`, before there was a game to leave. */
export class NoAnswer extends Error {}

export interface Terminal {
  /** A person is typing, rather than a pipe. */
  interactive: boolean;
  paint: Paint;
  width: number;
  /** To standard output. */
  say(lines: string[]): void;
  /** To standard error. */
  aside(lines: string[]): void;
  /** The next line of input; nothing once there is no more. */
  nextLine(): Promise<string | undefined>;
  /** Takes away what has been typed since the last Enter. */
  takeUnsent(): string;
  ring(): void;
}

/** Runs `use` until it finishes or the person interrupts it, and leaves the terminal as it was found. */
export async function withTerminal(use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin, stdout, stderr, env } = process;
  const interactive = stdin.isTTY === true;
  const screen = interactive ? [stdout, stderr].find((stream) => stream.isTTY) : undefined;
  const editing = screen !== undefined && env.TERM !== 'dumb';
  const reader = createInterface({ input: stdin, output: screen, terminal: editing, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let prompting = false;
  let closed = false;
  /** Lines that have been typed and not yet taken. A prompt for one of them would be left standing. */
  let typedAhead = 0;
  reader.on('line', () => typedAhead++);
  // After Ctrl-Z and `fg`, readline leaves its input paused, and the process would end for want of anything to do.
  reader.on('SIGCONT', () => reader.resume());

  /** News can arrive in the middle of typing, so it is slipped in above the line being typed. */
  function write(stream: NodeJS.WriteStream, text: string[]) {
    if (text.length === 0) return;
    const lifted = prompting && editing && stream.isTTY;
    const { rows } = reader.getCursorPos();
    if (lifted) {
      moveCursor(stream, 0, -rows);
      cursorTo(stream, 0);
      clearScreenDown(stream);
    }
    stream.write(`${text.join('\n')}\n${lifted ? '\n'.repeat(rows) : ''}`);
    if (lifted && !closed) reader.prompt(true);
  }

  const interrupted = new Promise<void>((resolve) => {
    reader.on('SIGINT', resolve);
    process.once('SIGINT', () => resolve());
    reader.on('close', () => {
      closed = true;
      if (interactive) setTimeout(resolve, PARTING_MS).unref();
    });
  });

  const terminal: Terminal = {
    interactive,
    paint: makePaint(stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb'),
    width: Math.min(stdout.columns || WIDEST_PROSE, WIDEST_PROSE),
    say: (text) => write(stdout, text),
    aside: (text) => write(stderr, text),
    async nextLine() {
      if (screen && !closed && typedAhead === 0) {
        prompting = true;
        reader.prompt(true);
      }
      const next = await lines.next();
      if (next.done) return undefined;
      typedAhead--;
      prompting = false;
      return next.value;
    },
    takeUnsent() {
      if (!editing || closed) return '';
      const { line } = reader;
      reader.write(null, { ctrl: true, name: 'e' });
      reader.write(null, { ctrl: true, name: 'u' });
      return line;
    },
    ring: () => void screen?.write('\x07'),
  };

  try {
    await Promise.race([use(terminal), interrupted]);
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  } finally {
    if (prompting) screen?.write('\n');
    reader.close();
  }
}

// Releases 1.0 and 2.0 gave every room 30 days. One that is now kept for longer learns that at its next commit, so a
// room that nobody opens in time is given a commit shortly before it would expire.
import { readRoom } from '../encoding/parts.ts';
import { FORMAT } from '../model/state.ts';
import type { Dependencies } from './dependencies.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const FIRST_LOOK_MS = 10 * MINUTE;
/** Between one room and the next, so that play never notices. */
const PAUSE_MS = 20;
/** Leaves several daily looks, in case one fails. */
const SOON_MS = 7 * DAY;

/** Looks through the store once a day. `migrate` stores a room in today's format. Returns the way to stop. */
export function keepOlderRooms({ store, clock, log }: Dependencies, migrate: (code: string) => Promise<unknown>) {
  let isStopped = false;
  let cancel: (() => void) | undefined;
  const wait = (ms: number) =>
    new Promise<void>((resolve) => {
      if (!isStopped) cancel = clock.after(ms, resolve);
    });

  async function keep(code: string): Promise<void> {
    const stored = await store.load(code);
    if (isStopped || !stored || stored.expiresAt > clock.now() + SOON_MS) return;
    const { format, lasting } = readRoom(code, stored);
    if (format !== FORMAT && lasting) await migrate(code);
  }

  async function lookThrough(): Promise<void> {
    for await (const room of store.codes()) {
      await keep(room).catch((err: unknown) => log.warn({ room, err }, 'A room that expires soon cannot be opened'));
      await wait(PAUSE_MS);
    }
  }

  async function lookDaily(): Promise<void> {
    for (await wait(FIRST_LOOK_MS); ; await wait(DAY)) {
      await lookThrough().catch((err: unknown) => log.warn({ err }, 'The rooms could not be listed'));
    }
  }

  void lookDaily();
  return () => {
    isStopped = true;
    cancel?.();
  };
}

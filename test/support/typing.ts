import { makePaint } from '../../client/terminal/paint.ts';
import { Session } from '../../client/terminal/session.ts';
import type { Guest } from './rooms.ts';

/** A terminal in which a guest has typed `unsent`, and not pressed Enter. `showRoom` brings it up to date. */
export async function openTyping(guest: Guest, unsent: string) {
  const lines: string[] = [];
  const say = (more: string[]) => void lines.push(...more);
  const screen = { interactive: true, paint: makePaint(false), width: 80, say, aside: say, ring() {} };
  let showRoom = () => {};
  await Session.open({ ...screen, nextLine: async () => undefined, takeUnsent: () => unsent }, {
    member: guest.member,
    server: 'http://localhost',
    connect({ room }) {
      showRoom = () => room(guest.room);
      queueMicrotask(showRoom);
      return { send: guest.send, close() {} };
    },
  } as Parameters<typeof Session.open>[1]);
  return { lines, showRoom };
}

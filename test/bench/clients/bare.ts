import { randomUUID } from 'node:crypto';
import { openSocket } from './socket.ts';
import type { Route, Table } from './table.ts';
import { Waiter } from './waiter.ts';

/** On the bare server, where a move is `message` sent to everyone in the room. */
export async function openBareTable(route: Route, watchers = 0, message: object = {}): Promise<Table> {
  const waiter = new Waiter();
  const auth = { code: randomUUID() };
  const sockets = Array.from({ length: 2 + watchers }, () => openSocket(route, waiter, { auth }));
  await waiter.until(() => sockets.every(({ connected }) => connected));
  return {
    ready() {},
    move() {
      let answered = false;
      sockets[0].ask('broadcast', message, () => (answered = true));
      return waiter.until(() => answered);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

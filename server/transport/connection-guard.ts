import type { Server, Socket } from 'socket.io';
import { limits } from '../../shared/limits.ts';
import type { Front } from './front.ts';

type Connection = Socket['conn'];

const KILOBYTE = 1024;

/** Bounds what arrives beneath Socket.IO, before any handshake or intent is read. Gives each connection's sender. */
export function guardConnections(io: Server, { limiter, senderOf }: Front): (connection: Connection) => string {
  const addresses = new WeakMap<Connection, string>();
  const open = new Map<string, number>();

  function count(address: string, change: 1 | -1): number {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
    return total;
  }

  function guard(connection: Connection): void {
    const address = senderOf(connection.request);
    addresses.set(connection, address);
    const id = String(connection.transport.sid);
    connection.once('close', () => count(address, -1));
    if (count(address, 1) > limits.socketsPerAddress) connection.close(true);
    connection.on('packet', ({ data }: { data?: { length: number } }) => {
      const cost = 1 + Math.floor((data?.length ?? 0) / KILOBYTE);
      // A socket's own allowance comes first, so a flood from one device spares the others on its network.
      const allowed =
        limiter.allows('trafficPerSocket', id, cost) || limiter.allows('trafficPerAddress', address, cost);
      if (!allowed) connection.close(true);
    });
  }

  if (limiter.on) io.engine.on('connection', guard);
  return (connection) => addresses.get(connection) ?? '';
}

// All that is used of the insides of Socket.IO, Engine.IO and ws. insides.test.ts fails if they change.
import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';

export type Connection = Socket['conn'];

export interface WebSocket {
  readyState: number;
  _socket: TcpSocket;
  terminate(): void;
}

interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: WebSocket };
}

/** Nothing while the connection is on long-polling. */
export const webSocketOf = (connection: Connection) => (connection as unknown as Insides).transport.socket;

export const hasUnsentPackets = (connection: Connection) => (connection as unknown as Insides).writeBuffer.length > 0;

/** Engine.IO passes on only the words of ws's error. */
export const isOversize = (cause: Error | undefined) => cause?.message?.includes('Max payload size exceeded') === true;

/** Gives Socket.IO's own reader, for the packets that `read` leaves to it. */
export function takeOverReads(connection: Connection, read: (packet: unknown) => void): (packet: unknown) => void {
  const [stockRead] = connection.listeners('data') as [typeof read];
  connection.off('data', stockRead).on('data', read);
  return stockRead;
}

/** Socket.IO sends with `write`, which leaves `send` as the way to Engine.IO. */
export function takeOverWrites(connection: Connection, write: (packet: string) => unknown): void {
  connection.write = write as Connection['write'];
}

/** What a socket keeps of its handshake, the token included, and is never read again: a seventh of its memory. */
export function dropHandshake(socket: Socket): void {
  Object.assign(socket, { handshake: undefined, data: undefined });
  Object.assign(socket.request, { headers: {}, rawHeaders: [], url: '' });
  // Rooms have their own audiences, so Socket.IO's list of who is in which is not used.
  socket.nsp.adapter.delAll(socket.id);
}

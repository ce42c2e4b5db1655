// All that is used of the insides of Socket.IO, Engine.IO and ws. insides.test.ts fails if they change.
import type { Socket as TcpSocket } from 'node:net';
import { Writable } from 'node:stream';
import type { Socket } from 'socket.io';
import { parseFrame } from './frames.ts';

export type Connection = Socket['conn'];

export interface WebSocket {
  readyState: number;
  _socket: TcpSocket;
  _receiver: Receiver;
  terminate(): void;
}

/** The stream in which ws parses frames. */
interface Receiver extends Writable {
  _state: number;
  _bufferedBytes: number;
  _fragmented: number;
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

const isBetweenMessages = ({ _state, _bufferedBytes, _fragmented }: Receiver) =>
  _state === 0 && _bufferedBytes === 0 && _fragmented === 0;

/** Takes the frames that `parseFrame` knows past ws and Engine.IO, and leaves them all others. */
function shortenReads(connection: Connection, read: (packet: string) => void): void {
  const receiver = webSocketOf(connection)?._receiver;
  if (!receiver) return void connection.once('upgrade', () => shortenReads(connection, read));
  receiver.write = (chunk: Buffer) => {
    const data = connection.readyState === 'open' && isBetweenMessages(receiver) ? parseFrame(chunk) : undefined;
    if (data === undefined) return Writable.prototype.write.call(receiver, chunk, 'binary');
    connection.emit('packet', { type: 'message', data });
    read(data);
    return true;
  };
}

/** Gives Socket.IO's own reader, for the packets that `read` leaves to it. */
export function takeOverReads(connection: Connection, read: (packet: unknown) => void): (packet: unknown) => void {
  const [stockRead] = connection.listeners('data') as [typeof read];
  connection.off('data', stockRead).on('data', read);
  shortenReads(connection, read);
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

import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { limits } from '../../shared/limits.ts';

type Connection = Socket['conn'];

/** All that is used of Engine.IO's and ws's insides. test/server/transport/outbox.test.ts fails if they change. */
interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: { readyState: number; _socket: TcpSocket } };
}

const OPEN = 1;
const FINAL_TEXT_FRAME = 0x81;
const ENGINE_MESSAGE = '4';

let latest = { packet: '', frame: '' };

/** A WebSocket frame (RFC 6455, section 5.2) with a character for each byte. A broadcast frames its packet once. */
function frameOf(packet: string): string {
  if (packet === latest.packet) return latest.frame;
  const bytes = Buffer.byteLength(packet) === packet.length ? packet : Buffer.from(packet).toString('latin1');
  const size = ENGINE_MESSAGE.length + bytes.length;
  let header: string;
  if (size < 126) header = String.fromCharCode(FINAL_TEXT_FRAME, size);
  else if (size < 2 ** 16) header = String.fromCharCode(FINAL_TEXT_FRAME, 126, size >> 8, size & 255);
  else header = String.fromCharCode(FINAL_TEXT_FRAME, 127, 0, 0, 0, 0, 0, size >> 16, (size >> 8) & 255, size & 255);
  latest = { packet, frame: header + ENGINE_MESSAGE + bytes };
  return latest.frame;
}

let due: Outbox[] = [];

function flushDue(): void {
  const outboxes = due;
  due = [];
  for (const outbox of outboxes) outbox.flush();
}

/**
 * Takes over a connection's writes, so that all the packets of one tick, such as a room and the answer that follows
 * it, cost one system call. Drops a client that has stopped reading.
 */
class Outbox {
  private frames = '';
  /** Handed to Engine.IO, as on long-polling, and still in its buffer. */
  private buffered = 0;
  private readonly connection: Connection;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  write(packet: string): Connection {
    const { connection } = this;
    const { writeBuffer, transport } = connection as unknown as Insides;
    if (this.frames || (transport.socket && writeBuffer.length === 0)) {
      if (!this.frames && due.push(this) === 1) process.nextTick(flushDue);
      this.frames += frameOf(packet);
      return connection;
    }
    this.buffered = (writeBuffer.length > 0 ? this.buffered : 0) + packet.length;
    if (this.buffered > limits.socketBacklogBytes) connection.close(true);
    return connection.send(packet);
  }

  flush(): void {
    const { frames } = this;
    const { socket } = (this.connection as unknown as Insides).transport;
    this.frames = '';
    if (socket?.readyState !== OPEN) return;
    if (socket._socket.writableLength > limits.socketBacklogBytes) socket._socket.destroy();
    else socket._socket.write(frames, 'latin1');
  }
}

export function gatherWrites(connection: Connection): void {
  const outbox = new Outbox(connection);
  connection.write = (packet: string) => outbox.write(packet);
}

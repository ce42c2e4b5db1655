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
  private packets: string[] = [];
  /** Handed to Engine.IO and still in its buffer. */
  private buffered = 0;
  private readonly connection: Connection;
  private readonly stockWrite: Connection['write'];

  constructor(connection: Connection) {
    this.connection = connection;
    this.stockWrite = connection.write.bind(connection);
    connection.write = (packet: string) => {
      if (this.packets.push(packet) === 1 && due.push(this) === 1) process.nextTick(flushDue);
      return connection;
    };
  }

  flush(): void {
    const { connection, packets } = this;
    const { writeBuffer, transport } = connection as unknown as Insides;
    this.packets = [];
    if (writeBuffer.length === 0) this.buffered = 0;
    if (writeBuffer.length === 0 && transport.socket?.readyState === OPEN) {
      const tcp = transport.socket._socket;
      let frames = '';
      for (const packet of packets) frames += frameOf(packet);
      if (tcp.writableLength > limits.socketBacklogBytes) tcp.destroy();
      else tcp.write(frames, 'latin1');
    } else if (this.buffered > limits.socketBacklogBytes) {
      connection.close(true);
    } else {
      for (const packet of packets) {
        this.buffered += packet.length;
        this.stockWrite(packet);
      }
    }
  }
}

export const gatherWrites = (connection: Connection): void => void new Outbox(connection);

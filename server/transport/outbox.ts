import { limits } from '../../shared/limits.ts';
import { makeFrame } from './frames.ts';
import { hasUnsentPackets, takeOverWrites, webSocketOf, type Connection, type WebSocket } from './insides.ts';

const OPEN = 1;
const EVENT_PACKET = '2';

/** A broadcast hands over the same event for one client after another. */
let latest = { json: '', frame: '' };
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
export class Outbox {
  private frames = '';
  /** Set for good once this is a WebSocket on which Engine.IO has nothing left to send first. */
  private webSocket: WebSocket | undefined;
  /** Handed to Engine.IO, as on long-polling, and still in its buffer. */
  private buffered = 0;
  private readonly connection: Connection;

  constructor(connection: Connection) {
    this.connection = connection;
    takeOverWrites(connection, (packet) => this.write(packet));
  }

  /** Takes an event's name and payload as a JSON array. */
  emit(json: string): void {
    if (!this.webSocket) return this.write(EVENT_PACKET + json);
    if (json !== latest.json) latest = { json, frame: makeFrame(EVENT_PACKET + json) };
    this.gather(latest.frame);
  }

  write(packet: string): void {
    if (this.webSocket) return this.gather(makeFrame(packet));
    const { connection } = this;
    if (!hasUnsentPackets(connection)) [this.webSocket, this.buffered] = [webSocketOf(connection), 0];
    if (this.webSocket) return this.write(packet);
    this.buffered += packet.length;
    if (this.buffered > limits.socketBacklogBytes) connection.close(true);
    else connection.send(packet);
  }

  flush(): void {
    const { frames, webSocket } = this;
    this.frames = '';
    if (webSocket?.readyState !== OPEN) return;
    if (webSocket._socket.writableLength > limits.socketBacklogBytes) webSocket._socket.destroy();
    else webSocket._socket.write(frames, 'latin1');
  }

  private gather(frame: string): void {
    if (!this.frames && due.push(this) === 1) process.nextTick(flushDue);
    this.frames += frame;
  }
}

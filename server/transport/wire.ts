import type { Socket } from 'socket.io';
import type { Message } from '../../shared/messages.ts';
import type { Client } from '../rooms/audience.ts';

const EVENT_PACKET = '2';

let latest: { message: Message; packet: string } | undefined;

/** A broadcast hands over the same message for one client after another. */
function encode(message: Message): string {
  if (latest?.message !== message) latest = { message, packet: EVENT_PACKET + JSON.stringify(message) };
  return latest.packet;
}

/** What a room sends to one socket. */
export class Wire implements Client {
  /** Sent during the handshake, before the socket may be written to. */
  private early: Message[] | undefined = [];
  private dismissed = false;
  private readonly socket: Socket;

  constructor(socket: Socket) {
    this.socket = socket;
  }

  open(first: Message): void {
    const { early = [] } = this;
    this.early = undefined;
    for (const message of [first, ...early]) this.send(message);
  }

  send(message: Message): void {
    if (this.early) return void this.early.push(message);
    this.dismissed ||= message[0] === 'dismissed';
    this.socket.conn.write(encode(message));
  }

  /** Waits a turn, so that a member who leaves still gets the answer. */
  close(): void {
    const { socket } = this;
    setImmediate(() => {
      // Only a Socket.IO disconnect keeps a stock client from coming back.
      if (this.dismissed) socket.disconnect();
      setImmediate(() => socket.conn.close());
    });
  }
}

import type { Socket } from 'socket.io';
import type { Message } from '../../../shared/protocol/messages.ts';
import type { Client } from '../../rooms/live/subscribers.ts';
import type { Lag } from './lag.ts';
import type { SendQueue } from './send-queue.ts';

/** A socket as a room sees it. */
export class SocketClient implements Client {
  readonly patches: boolean;
  hidden: boolean;
  /** Sent during the handshake, before the socket may be written to. */
  private early: Message[] | undefined = [];
  private readonly socket: Socket;
  private readonly queue: SendQueue;
  private readonly lag: Lag;

  constructor(socket: Socket, queue: SendQueue, lag: Lag) {
    this.patches = socket.handshake.auth.patches === true;
    this.hidden = socket.handshake.auth.hidden === true;
    this.socket = socket;
    this.queue = queue;
    this.lag = lag;
  }

  get lagMs(): number {
    return this.lag.ms;
  }

  open(first: Message): void {
    const { early = [] } = this;
    this.early = undefined;
    for (const message of [first, ...early]) this.send(message);
  }

  send(message: Message): void {
    if (this.early) this.early.push(message);
    else this.queue.push(message, () => this.socket.emit(...(message as [string, ...unknown[]])));
  }

  /** Waits a turn, so that a member who leaves still gets the answer. */
  close(forGood: boolean): void {
    const { socket, queue } = this;
    setImmediate(() =>
      queue.push('close', () => {
        // Only a Socket.IO disconnect keeps a stock client from coming back.
        if (forGood) socket.disconnect();
        setImmediate(() => socket.conn.close());
      }),
    );
  }
}

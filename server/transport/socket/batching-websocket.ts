import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';

type Data = Parameters<WebSocket['send']>[0];
type Sent = (error?: Error) => void;

/**
 * Writes what it is sent in one turn of the event loop together, such as a move's patch and its answer. A write to the
 * network is the dearest part of a move.
 */
export class BatchingWebSocket extends WebSocket {
  /** The connection that it runs on. */
  stream: Duplex | undefined;

  override send(data: Data, optionsOrSent?: object | Sent, last?: Sent): void {
    const [options, sent] =
      typeof optionsOrSent === 'function' ? [{}, optionsOrSent as Sent] : [optionsOrSent ?? {}, last];
    const { stream } = this;
    if (!stream || stream.writableNeedDrain) return super.send(data, options, sent);
    if (stream.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    super.send(data, options);
    // Engine.IO keeps the next message back until this one is sent. While the stream has room, buffered counts as sent.
    if (sent) process.nextTick(sent);
  }
}

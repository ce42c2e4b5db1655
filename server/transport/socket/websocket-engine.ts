import type { IncomingMessage } from 'node:http';
import { WebSocketServer, type ServerOptions } from 'ws';
import { BatchingWebSocket } from './batching-websocket.ts';

/** How long a WebSocket that was told to close is still read, and what it has not read is still kept. */
const CLOSE_TIMEOUT_MS = 500;

/** For Socket.IO's `wsEngine` option, which is the way to ws's own options and error codes. */
export function webSocketEngine(onOversize: (request: IncomingMessage) => void) {
  return class extends WebSocketServer {
    constructor(options: ServerOptions) {
      // Each socket gets one message read in a turn of the event loop, so a burst holds up nobody else.
      const ours = { allowSynchronousEvents: false, closeTimeout: CLOSE_TIMEOUT_MS, WebSocket: BatchingWebSocket };
      super({ ...options, ...ours });
    }

    override handleUpgrade(...[request, socket, head, accept]: Parameters<WebSocketServer['handleUpgrade']>): void {
      super.handleUpgrade(request, socket, head, (webSocket) => {
        (webSocket as BatchingWebSocket).stream = socket;
        webSocket.on('error', ({ code }: NodeJS.ErrnoException) => {
          if (code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') onOversize(request);
        });
        accept(webSocket, request);
      });
    }
  };
}

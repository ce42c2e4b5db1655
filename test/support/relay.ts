import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A loopback TCP relay that can be made to fail. `target` gives the port for each new connection, and
 * `delayMs` is added each way. */
export async function startRelay(target: () => number, delayMs = 0) {
  const later = (action: () => void) => (delayMs > 0 ? setTimeout(action, delayMs) : action());
  const sockets = new Set<Socket>();
  const dropping = { requests: false, replies: false };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: target(), host: '127.0.0.1', noDelay: true });
    for (const [from, to, direction] of [
      [near, far, 'requests'],
      [far, near, 'replies'],
    ] as const) {
      sockets.add(from);
      from.on('data', (bytes) => dropping[direction] || later(() => to.write(bytes)));
      from.on('error', () => to.destroy());
      from.on('close', () => {
        sockets.delete(from);
        later(() => to.destroySoon());
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** Ends every connection and lets new ones work. */
  function cut() {
    for (const socket of sockets) socket.destroy();
    dropping.requests = dropping.replies = false;
  }

  return {
    port: server.address().port as number,
    cut,
    /** `chosen` is asked about each end of each connection. */
    cutSome(chosen: () => boolean) {
      for (const socket of sockets) if (chosen()) socket.destroy();
    },
    /** Swallows traffic without closing anything, as a pulled cable does, until the next `cut`. */
    drop(...directions: ('requests' | 'replies')[]) {
      for (const direction of directions) dropping[direction] = true;
    },
    /** Keeps back what the present connections carry, as a congested network does. Gives the way to let it through. */
    stall() {
      const stalled = [...sockets].map((socket) => socket.pause());
      return () => stalled.forEach((socket) => socket.resume());
    },
    async stop() {
      cut();
      await once(server.close(), 'close');
    },
  };
}

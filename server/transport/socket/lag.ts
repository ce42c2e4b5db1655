import type { Socket } from 'socket.io';

const SAMPLES = 3;

/** A connection's round trip, as the server times it. Nothing that a client says about time is believed. */
export class Lag {
  /** The middle of the latest samples, so that one slow or quick answer changes nothing. */
  ms = 0;
  private samples: number[] = [];

  /** To be called as something is sent that a client answers at once. Gives what to call at the answer. */
  time(): () => void {
    const sentAt = performance.now();
    return () => {
      this.samples = [...this.samples.slice(1 - SAMPLES), Math.round(performance.now() - sentAt)];
      this.ms = this.samples.toSorted((a, b) => a - b)[(this.samples.length - 1) >> 1] ?? 0;
    };
  }
}

/** Times what every client answers: the packet that opens its connection, and each heartbeat. */
export function measureLag(connection: Socket['conn']): Lag {
  const lag = new Lag();
  let answered: (() => void) | undefined = lag.time();
  let awaited = 'message';
  connection.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') [answered, awaited] = [lag.time(), 'pong'];
  });
  connection.on('packet', ({ type }: { type: string }) => {
    if (!answered || type !== awaited) return;
    answered();
    answered = undefined;
  });
  return lag;
}

import { takeOverReads, type Connection } from './insides.ts';
import type { Outbox } from './outbox.ts';

export type IntentListener = (intent: unknown, acknowledge: (answer: object) => void) => unknown;

/** An `intent` event with a callback, as Socket.IO's protocol writes it on the default namespace. */
const INTENT_PACKET = /^2(\d{1,15})\["intent",(?=\{)/;
const ACK_PACKET = '3';

/** After a busy turn the next waits for company, a millisecond for each eight packets: a sync costs several moves. */
const PACKETS_PER_MS = 8;
const LONGEST_WAIT_MS = 8;

/** Those with packets waiting. Each gets one read in a turn, so a burst holds up nobody else. */
let due: Inbox[] = [];
let waitMs = 0;

function schedule(inbox: Inbox): void {
  if (due.push(inbox) > 1) return;
  if (waitMs > 0) setTimeout(readDue, waitMs);
  else setImmediate(readDue);
}

function readDue(): void {
  const inboxes = due;
  due = [];
  waitMs = Math.min(Math.floor(inboxes.length / PACKETS_PER_MS), LONGEST_WAIT_MS);
  for (const inbox of inboxes) inbox.readNext();
}

function parseArguments(json: string): unknown[] | undefined {
  try {
    return JSON.parse(json) as unknown[];
  } catch {
    return undefined;
  }
}

/**
 * Takes over a connection's reads. Packets wait until the event loop has read every socket: they share one commit in
 * any case, and the same code run many times over is much quicker than with system calls between.
 */
export class Inbox {
  /** Gets well-formed intents at once, without Socket.IO's decoder and dispatch, which get everything else. */
  onIntent: IntentListener | undefined;
  private readonly packets: unknown[] = [];
  private readonly connection: Connection;
  private readonly outbox: Outbox;
  private readonly stockRead: (packet: unknown) => void;

  constructor(connection: Connection, outbox: Outbox) {
    this.outbox = outbox;
    this.connection = connection;
    this.stockRead = takeOverReads(connection, (packet) => {
      if (this.packets.push(packet) === 1) schedule(this);
    });
  }

  readNext(): void {
    const { connection, onIntent, packets } = this;
    if (connection.readyState === 'closed') return;
    const packet = packets.shift();
    if (packets.length > 0) schedule(this);
    const id = onIntent && typeof packet === 'string' ? INTENT_PACKET.exec(packet)?.[1] : undefined;
    const event = id === undefined ? undefined : parseArguments((packet as string).slice(1 + id.length));
    if (!event) return this.stockRead(packet);
    onIntent?.(event[1], (answer) => this.outbox.write(`${ACK_PACKET}${id}[${JSON.stringify(answer)}]`));
  }
}

import { limits } from '../../../shared/limits.ts';
import type { RoomState, Table } from '../model/state.ts';
import { tableNumberOf } from '../model/tables.ts';
import { awaitedMembers, timerStart } from '../model/timers.ts';
import type { Client, Subscribers } from './subscribers.ts';

/** A player's own node ends their turn. The others do so only after this, by when they would know that it had died. */
const OTHER_NODE_MS = 8000;

const lagOf = ({ lagMs = 0 }: Client) => Math.min(lagMs, limits.lagMs);

/** The parts of a turn that its player could not use: while it was being stored, and on the network both ways. */
export class Delays {
  /** By table, how long its timer had run when this node could first show it. */
  private readonly shownLate = new Map<number, number>();
  private readonly subscribers: Subscribers;
  private readonly now: () => number;

  constructor(subscribers: Subscribers, now: () => number) {
    this.subscribers = subscribers;
    this.now = now;
  }

  shown(room: RoomState, before: RoomState): void {
    room.tables.forEach((table, number) => {
      if (table.match?.deadline === before.tables[number]?.match?.deadline) return;
      const startedAt = timerStart(room, table);
      if (startedAt === undefined) this.shownLate.delete(number);
      else this.shownLate.set(number, Math.max(this.now() - startedAt, 0));
    });
  }

  /** What is taken off the arrival of a client's intent. */
  ofIntent(room: RoomState | undefined, member: string, client: Client): number {
    const late = room && this.shownLate.size > 0 ? this.shownLate.get(tableNumberOf(room, member)) : 0;
    return lagOf(client) + (late ?? 0);
  }

  /** How long after a table's deadline a move that was made in time can still arrive. */
  ofTable(room: RoomState, table: Table, number: number): number {
    const { subscribers } = this;
    const online = awaitedMembers(room, table).filter(subscribers.isOnline);
    if (online.length === 0) return 0;
    const clients = online.map((member) => subscribers.clientsOf(member));
    if (clients.every((here) => here.length === 0)) return OTHER_NODE_MS;
    const lags = clients.flatMap((here) => (here.length > 0 ? here.map(lagOf) : limits.lagMs));
    return Math.max(...lags) + (this.shownLate.get(number) ?? 0);
  }
}

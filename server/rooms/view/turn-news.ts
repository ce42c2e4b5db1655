import type { PushMessage } from '../../../shared/protocol/push.ts';
import { holderAt, seatsHeld } from '../model/seats.ts';
import type { RoomState, Table } from '../model/state.ts';
import { subscriptionsIn } from '../model/subscriptions.ts';
import { isRunning } from '../model/tables.ts';
import { awaitedMembers } from '../model/timers.ts';

export interface TurnNews extends Pick<PushMessage, 'type' | 'member'> {
  decision: number;
}

const awaitedAt = (room: RoomState, table: Table) =>
  room.game.hideWaiting
    ? awaitedMembers(room, table)
    : (table.match?.facts.waiting.map(({ seat }) => holderAt(room, table, seat)) ?? []);

function newsAt(table: Table, before: RoomState, room: RoomState): TurnNews[] {
  const { match } = table;
  if (!match || !isRunning(table)) return [];
  const { decision } = match;
  const old = before.tables.find((each) => each.match?.number === match.number);
  const [awaited, wereAwaited] = [awaitedAt(room, table), old ? awaitedAt(before, old) : []];

  /** Someone else's resignation makes a new decision, but not a new turn. */
  const isAskedAgain = (member: string) =>
    decision !== old?.match?.decision &&
    (room.receipts.get(member) !== before.receipts.get(member) || awaited.length > 1 || wereAwaited.length > 1);

  return [...subscriptionsIn(room).keys()].flatMap((member): TurnNews[] => {
    if (awaited.includes(member))
      return !wereAwaited.includes(member) || isAskedAgain(member) ? [{ type: 'turn', member, decision }] : [];
    return !old && seatsHeld(room, table, member).length > 0 ? [{ type: 'start', member, decision }] : [];
  });
}

/** The turns and matches that one commit begins, for the members who take pushes. */
export function turnNews(before: RoomState, room: RoomState): TurnNews[] {
  if (subscriptionsIn(room).size === 0) return [];
  const isTouched = (table: Table, number: number) =>
    table !== before.tables[number] || room.players !== before.players;
  return room.tables.filter(isTouched).flatMap((table) => newsAt(table, before, room));
}

export function isStillNews(room: RoomState, { type, member, decision }: TurnNews): boolean {
  const table = room.tables.find(({ match }) => match?.decision === decision);
  return !!table && (type === 'start' || awaitedAt(room, table).includes(member));
}

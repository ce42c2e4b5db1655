// Who has to hear of a change, and whether it can wait for the next.
import { changedFields, type RoomState, type Table } from '../model/state.ts';
import type { Standpoint } from './member-view.ts';

const UNSEEN_FIELDS: (keyof RoomState)[] = ['seq', 'expiresAt', 'changedAt', 'format', 'lastDecision', 'receipts'];

/** The one field that a change has touched, of those that members are shown. Nothing if there are several. */
function onlyChange(before: RoomState, room: RoomState): keyof RoomState | undefined {
  const fields = changedFields(before, room).filter((field) => !UNSEEN_FIELDS.includes(field));
  return fields.length === 1 ? fields[0] : undefined;
}

/** Gives a function that says whether those who had a standpoint have to hear of a change. Another table's move is no news. */
export function whoIsConcerned(before: RoomState, room: RoomState): (standpoint: Standpoint) => boolean {
  const field = onlyChange(before, room);
  if (field === 'tables') return ({ table, wall }) => wall || room.tables[table] !== before.tables[table];
  return () => field !== 'privateChat' && field !== 'timersRanUntil';
}

function asksTheSame({ seats, match }: Table, before: Table | undefined): boolean {
  const earlier = before?.match;
  if (seats !== before?.seats || match?.decision !== earlier?.decision) return false;
  return match?.events === earlier?.events && match?.seatEvents === earlier?.seatEvents;
}

/** Whether a change is only a move that leaves the question open and has no event, as handing in an answer does. */
export const isUneventful = (before: RoomState, room: RoomState) =>
  onlyChange(before, room) === 'tables' &&
  room.tables.every((table, number) => asksTheSame(table, before.tables[number]));

import { holderAt } from './seats.ts';
import type { RoomState, World } from './state.ts';
import { tableAt, withMatch } from './tables.ts';

/** Notes who is offline as a table's phase begins, and strikes off each of them who comes online. */
export function updateAttendance(room: RoomState, number: number, isOnline: World['isOnline']): RoomState {
  const table = tableAt(room, number);
  const { match } = table;
  if (typeof match?.facts.phase !== 'string') {
    return match?.attendance ? withMatch(room, number, { ...match, attendance: undefined }) : room;
  }
  const { phase } = match.facts;
  const sofar = match.attendance?.phase === phase ? match.attendance.absent : undefined;
  const absent = (sofar ?? [...table.seats.keys()]).filter((seat) => {
    const member = holderAt(room, table, seat);
    return member !== undefined && !isOnline(member);
  });
  return absent.length === sofar?.length ? room : withMatch(room, number, { ...match, attendance: { phase, absent } });
}

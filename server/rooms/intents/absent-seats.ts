// The timeouts of a game that declares `absence`.
import { limits } from '../../../shared/limits.ts';
import { advance } from '../../engine/match/match.ts';
import { awaitedIn } from '../../engine/position.ts';
import { updateAttendance } from '../model/attendance.ts';
import { holderAt } from '../model/seats.ts';
import type { RoomState, Table } from '../model/state.ts';
import { turnOf, withMatch } from '../model/tables.ts';
import type { AwaySince, Timeout } from './timeouts.ts';

/** A game whose `skip` leaves the same seats waiting must not write to the store without pause. */
const SKIP_GAP_MS = 1000;

export function absentSeats(room: RoomState, table: Table, number: number, awaySince: AwaySince): Timeout | undefined {
  const { match } = table;
  if (match?.facts.phase === undefined) return undefined;
  const { facts, attendance, position, deadline, waitingSince = 0, skippedAt = 0 } = match;
  const leftAt = (seat: number) => {
    const member = holderAt(room, table, seat);
    return member === undefined ? undefined : awaySince(member);
  };

  if (attendance?.absent.some((seat) => leftAt(seat) === Infinity)) {
    const perform = () => updateAttendance(room, number, (member) => awaySince(member) === Infinity);
    return { at: 0, name: 'attendance', perform };
  }

  const awaited = awaitedIn(facts);
  if (awaited.length === 0) return undefined;
  const hasDropOut = facts.phase !== null && awaited.some((seat) => !attendance?.absent.includes(seat));
  if (hasDropOut && deadline !== undefined) return undefined;
  // A bot is never away.
  const lastLeftAt = Math.max(...awaited.map((seat) => leftAt(seat) ?? Infinity));
  // With only a TV looking on, the match would play itself to its end.
  const isAnyonePlaying = table.seats.some((_, seat) => leftAt(seat) === Infinity && !position.out.includes(seat));
  if (lastLeftAt === Infinity || !isAnyonePlaying) return undefined;
  // A phone may lock during a long talk, so a drop-out's time starts only once the others are done.
  const graceEnd = hasDropOut
    ? Math.max(lastLeftAt, waitingSince) + limits.dropOutGraceMs
    : lastLeftAt + limits.voteGraceMs;
  return {
    at: Math.max(graceEnd, skippedAt + SKIP_GAP_MS),
    name: `absence ${match.decision}`,
    async perform(world) {
      const skipped = await advance({ ...match, skippedAt: world.now }, { type: 'skip-absent' }, turnOf(room, world));
      return withMatch(room, number, skipped);
    },
  };
}

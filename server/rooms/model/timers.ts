import { bankOf } from '../../engine/match/clocks.ts';
import { holderAt } from './seats.ts';
import type { RoomState, Table } from './state.ts';
import { tableAt, tableNumberOf, withMatch } from './tables.ts';

/** The seats of the people whom a table is waiting for. */
export function awaitedSeats(room: RoomState, table: Table): number[] {
  const waiting = table.match?.facts.waiting ?? [];
  return waiting.map(({ seat }) => seat).filter((seat) => holderAt(room, table, seat) !== undefined);
}

export function isAwaited(room: RoomState, member: string): boolean {
  const table = tableAt(room, tableNumberOf(room, member));
  return awaitedSeats(room, table).some((seat) => holderAt(room, table, seat) === member);
}

/** When a table's open turn would run out, if it began at `start`. */
function deadlineFrom(start: number, room: RoomState, table: Table): number | undefined {
  if (table.match?.clock) {
    const bank = bankOf(table.match);
    return bank === undefined ? undefined : start + bank;
  }
  const limit = table.match?.facts.timeLimit;
  if (limit !== undefined) return start + Math.ceil(limit * 1000);
  const { turnSeconds } = room.settings;
  return turnSeconds !== null && awaitedSeats(room, table).length > 0 ? start + turnSeconds * 1000 : undefined;
}

/** A new question, a new player or a new setting starts a table's timer afresh; a timed phase, only the first. */
export function updateDeadline(before: RoomState, room: RoomState, number: number, now: number): RoomState {
  const table = tableAt(room, number);
  const { match, seats } = table;
  // A step that stops one seat's clock leaves no deadline, and nothing else restarts a clock.
  if (match?.clock && match.deadline !== undefined) return room;
  const deadline = deadlineFrom(room.pausedAt ?? now, room, table);
  if (!match || deadline === match.deadline) return room;
  const old = before.tables[number];
  const isSameWait =
    match.decision === old?.match?.decision &&
    (match.facts.timeLimit !== undefined ||
      (room.settings.turnSeconds === before.settings.turnSeconds &&
        awaitedSeats(room, table).every((seat) => seats[seat]?.player === old.seats[seat]?.player)));
  const runsOn = isSameWait && deadline !== undefined && match.deadline !== undefined;
  return runsOn ? room : withMatch(room, number, { ...match, deadline });
}

export const hasTimers = ({ tables }: RoomState) => tables.some(({ match }) => match?.deadline !== undefined);

function moveDeadlines(room: RoomState, move: (deadline: number, table: Table) => number | undefined): RoomState {
  const tables = room.tables.map((table) => {
    const { match } = table;
    return match?.deadline === undefined
      ? table
      : { ...table, match: { ...match, deadline: move(match.deadline, table) } };
  });
  return { ...room, tables, pausedAt: undefined };
}

export function pauseTimers(room: RoomState, now: number): RoomState {
  return room.pausedAt === undefined && hasTimers(room) ? { ...room, pausedAt: now } : room;
}

/** Each turn goes on with what it had left, and never with more than a whole turn, whatever the clock has done. */
export function resumeTimers(room: RoomState, now: number): RoomState {
  const { pausedAt } = room;
  if (pausedAt === undefined) return room;
  return moveDeadlines(room, (deadline, table) =>
    Math.min(deadline + now - pausedAt, deadlineFrom(now, room, table) ?? Infinity),
  );
}

/** After an outage, when nobody knows how much of a turn could be used. */
export function restartTimers(room: RoomState, now: number): RoomState {
  return hasTimers(room) ? moveDeadlines(room, (_, table) => deadlineFrom(now, room, table)) : resumeTimers(room, now);
}

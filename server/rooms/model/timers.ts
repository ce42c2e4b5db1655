import { limits } from '../../../shared/limits.ts';
import { ROOM_CHANNEL } from '../../../shared/protocol/channels.ts';
import { bankOf } from '../../engine/match/clocks.ts';
import { awaitedIn, seatsOf } from '../../engine/position.ts';
import { holderAt } from './seats.ts';
import type { RoomState, Table, World } from './state.ts';
import { isRunning, tableAt, tableNumberOf, withMatch } from './tables.ts';

/**
 * The seats of the people whom a table is waiting for. Where the game hides that, it is everyone still in the match, so
 * that no push, probe or timer tells them apart. A seat that the game has silenced is out for all to see.
 */
export function awaitedSeats(room: RoomState, table: Table): number[] {
  if (!table.match || table.match.facts.outcome) return [];
  const { facts, position } = table.match;
  const awaited = awaitedIn(facts);
  const isHeard = (seat: number) => facts.channels?.[ROOM_CHANNEL]?.includes(seat) ?? true;
  const seats = room.game.hideWaiting
    ? seatsOf(position).filter((seat) => awaited.includes(seat) || (isHeard(seat) && !position.out.includes(seat)))
    : awaited;
  return seats.filter((seat) => holderAt(room, table, seat) !== undefined);
}

export const awaitedMembers = (room: RoomState, table: Table) =>
  awaitedSeats(room, table).flatMap((seat) => holderAt(room, table, seat) ?? []);

export const areAwaitedOnline = (room: RoomState, table: Table, isOnline: World['isOnline']) =>
  awaitedMembers(room, table).every(isOnline);

export const isAwaited = (room: RoomState, member: string) =>
  awaitedMembers(room, tableAt(room, tableNumberOf(room, member))).includes(member);

/** Whether a timer runs at a member's table. */
export const isTimed = (room: RoomState, member: string) =>
  tableAt(room, tableNumberOf(room, member)).match?.deadline !== undefined;

/** The milliseconds that a table's open turn began with, if it is timed. */
export function turnLength(room: RoomState, table: Table): number | undefined {
  if (table.match?.clock) return bankOf(table.match);
  if (table.match?.facts.untimed) return undefined;
  const limit = table.match?.facts.timeLimit;
  if (limit !== undefined) return Math.ceil(limit * 1000);
  const { turnSeconds } = room.settings;
  return turnSeconds !== null && awaitedSeats(room, table).length > 0 ? turnSeconds * 1000 : undefined;
}

/** When a table's timer last started to run, if it has one. */
export function timerStart(room: RoomState, table: Table): number | undefined {
  const { deadline, runsFrom } = table.match ?? {};
  return deadline === undefined ? undefined : (runsFrom ?? deadline - (turnLength(room, table) ?? 0));
}

/** When the grace after the last outage ends, or ended. One too far off was stored under a wrong date. */
export const graceEnd = ({ graceUntil = 0 }: RoomState, now: number) =>
  graceUntil > now + 2 * limits.returnGraceMs ? 0 : graceUntil;

/** A new question, a new player or a new setting starts a table's timer afresh; a timed phase, only the first. */
export function updateDeadline(before: RoomState, room: RoomState, number: number, world: World): RoomState {
  const table = tableAt(room, number);
  const { match, seats } = table;
  // A step that stops one seat's clock leaves no deadline, and nothing else restarts a clock.
  if (match?.clock && match.deadline !== undefined) return room;
  const length = turnLength(room, table);
  if (!match || (length === undefined && match.deadline === undefined)) return room;
  const old = before.tables[number];
  const isSameWait =
    match.decision === old?.match?.decision &&
    (match.facts.timeLimit !== undefined ||
      (room.settings.turnSeconds === before.settings.turnSeconds &&
        awaitedSeats(room, table).every((seat) => seats[seat]?.player === old.seats[seat]?.player)));
  if (isSameWait && length !== undefined && match.deadline !== undefined) return room;
  if (length === undefined) return withMatch(room, number, { ...match, deadline: undefined, runsFrom: undefined });
  const start = room.pausedAt ?? world.now;
  const graceUntil = graceEnd(room, start);
  const runsFrom = graceUntil > start && !areAwaitedOnline(room, table, world.isOnline) ? graceUntil : undefined;
  return withMatch(room, number, { ...match, deadline: (runsFrom ?? start) + length, runsFrom });
}

/** Automatic rounds time their pauses and their no-shows. */
export const hasTimers = ({ tables, tournament }: RoomState) =>
  tables.some(({ match }) => match?.deadline !== undefined) ||
  (tournament?.settings.auto === true && (tournament.nextRoundAt !== undefined || tables.some(isRunning)));

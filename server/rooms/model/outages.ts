// Time in which nobody could play is given back. A timer keeps what it had left, and runs on from `runsFrom`.
import { limits } from '../../../shared/limits.ts';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import type { RoomState, Table, World } from './state.ts';
import { areAwaitedOnline, hasTimers, turnLength } from './timers.ts';

type Moment = Pick<World, 'now' | 'isOnline'>;

/** Stops a table's timer at `since`, and starts it again at `runsFrom`. */
function skip(room: RoomState, table: Table, since: number, runsFrom: number): Table {
  const { match } = table;
  const left = match ? timeLeft(match, since) : undefined;
  if (!match || left === undefined) return table;
  // The turn may have begun after `since`.
  const deadline = runsFrom + Math.min(left, turnLength(room, table) ?? left);
  return { ...table, match: { ...match, runsFrom, deadline } };
}

/** The pause between rounds begins again, since it is there for people to get ready. */
function postponeRound({ tournament }: RoomState, now: number): RoomState['tournament'] {
  if (tournament?.nextRoundAt === undefined) return tournament;
  return { ...tournament, nextRoundAt: now + tournament.settings.pauseSeconds * 1000 };
}

/**
 * Gives back the time from `since` until now, and has each table wait up to `graceMs` for the people whose turn it is.
 * No timer gets back more than it has run since it last started, so two nodes may give back the same outage.
 */
export function giveBack(room: RoomState, since: number, graceMs: number, { now, isOnline }: Moment): RoomState {
  if (!hasTimers(room)) return room.pausedAt === undefined ? room : { ...room, pausedAt: undefined };
  const stoppedAt = Math.min(since, room.pausedAt ?? since);
  const graceLeft = Math.min((room.graceUntil ?? 0) - stoppedAt, limits.returnGraceMs);
  const graceUntil = now + Math.max(graceMs, graceLeft);
  return {
    ...room,
    pausedAt: undefined,
    graceUntil,
    tables: room.tables.map((table) =>
      skip(room, table, stoppedAt, areAwaitedOnline(room, table, isOnline) ? now : graceUntil),
    ),
    tournament: postponeRound(room, now),
  };
}

/** For when the last member has gone. */
export const pauseTimers = (room: RoomState, now: number): RoomState =>
  room.pausedAt === undefined && hasTimers(room) ? { ...room, pausedAt: now } : room;

/** Whether a table's timer is waiting for people who are all back. */
export const isReadyToRun = (room: RoomState, table: Table, { now, isOnline }: Moment) =>
  (table.match?.runsFrom ?? now) > now && areAwaitedOnline(room, table, isOnline);

/** Somebody is online, so a pause is over, and so is the wait at each table whose people are back. */
export function resumeTimers(room: RoomState, moment: Moment): RoomState {
  const { now } = moment;
  // Several tables empty at once when a proxy or the Wi-Fi fails, and the first to return must not start them all.
  const graceMs = room.tables.length > 1 ? limits.returnGraceMs : 0;
  if (room.pausedAt !== undefined) return giveBack(room, room.pausedAt, graceMs, moment);
  const isReady = (table: Table) => isReadyToRun(room, table, moment);
  if (!room.tables.some(isReady)) return room;
  return { ...room, tables: room.tables.map((table) => (isReady(table) ? skip(room, table, now, now) : table)) };
}

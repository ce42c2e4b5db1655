import { isReadyToRun, resumeTimers } from '../model/outages.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { graceEnd } from '../model/timers.ts';
import { timeoutsOf as plainTimeouts, type AwaySince, type Timeout } from './timeouts.ts';

export type { Timeout };

/** What a node knows of the people in a room. */
export interface Attendance {
  now(): number;
  isOnline: World['isOnline'];
  awaySince: AwaySince;
  /** How long after a table's deadline a move that was made in time can still arrive. */
  delayAt(room: RoomState, table: Table, number: number): number;
}

export function timeoutsOf(room: RoomState, attendance: Attendance): Timeout[] {
  const moment = { now: attendance.now(), isOnline: attendance.isOnline };
  if (room.pausedAt !== undefined || room.tables.some((table) => isReadyToRun(room, table, moment)))
    return [{ at: 0, name: 'resume', perform: (world) => resumeTimers(room, world) }];
  const awaySince: AwaySince = (member) => Math.max(attendance.awaySince(member), graceEnd(room, moment.now));
  return plainTimeouts(room, awaySince).map((timeout) => {
    const number = room.tables.findIndex(
      ({ match }) => match?.deadline === timeout.at && timeout.name === `decision ${match.decision}`,
    );
    const table = room.tables[number];
    return table ? { ...timeout, at: timeout.at + attendance.delayAt(room, table, number) } : timeout;
  });
}

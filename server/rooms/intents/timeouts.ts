import { limits } from '../../../shared/limits.ts';
import { closeVote, timeOut } from '../../engine/match/match.ts';
import { heirs, isStranger } from '../model/members.ts';
import { isReadyToRun, resumeTimers } from '../model/outages.ts';
import { holderAt } from '../model/seats.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { turnOf, withMatch } from '../model/tables.ts';
import { graceEnd, timerStart } from '../model/timers.ts';
import { absentSeats } from './absent-seats.ts';
import { tournamentTimeouts } from './tournament-timeouts.ts';

/** Since when a member has been offline; Infinity while they are online. */
export type AwaySince = (member: string) => number;

/** What a node knows of the connections to a room. */
export interface Connections {
  now(): number;
  isOnline: World['isOnline'];
  awaySince: AwaySince;
  /** How long after a table's deadline a move that was made in time can still arrive. */
  delayAt(room: RoomState, table: Table, number: number): number;
}

/** A change that falls due by itself. It follows from the room and from who is online, so any node can make it. */
export interface Timeout {
  at: number;
  /** What it would settle. One that meets a bug is not tried again under this name. */
  name: string;
  perform(world: World): RoomState | Promise<RoomState>;
}

function turnTimer(room: RoomState, table: Table, number: number, connections: Connections): Timeout | undefined {
  const { match } = table;
  if (match?.deadline === undefined) return undefined;
  return {
    at: match.deadline + connections.delayAt(room, table, number),
    name: `decision ${match.decision}`,
    perform: async (world) => withMatch(room, number, await timeOut(match, turnOf(room, world))),
  };
}

/** Nothing else would record how much of a long turn had been used when the server crashed. */
function checkpoint(room: RoomState, table: Table): Timeout | undefined {
  const startedAt = timerStart(room, table);
  if (startedAt === undefined) return undefined;
  const at = Math.max(startedAt, room.timersRanUntil ?? startedAt) + limits.timerCheckpointMs;
  if (at >= (table.match?.deadline ?? at)) return undefined;
  return { at, name: 'checkpoint', perform: ({ now }) => ({ ...room, timersRanUntil: now }) };
}

function abandonedVote(room: RoomState, table: Table, number: number, awaySince: AwaySince): Timeout | undefined {
  const { match } = table;
  if (!match?.facts.hasBallot) return undefined;
  const absences = match.facts.waiting.map(({ seat }) => awaySince(holderAt(room, table, seat) ?? ''));
  if (absences.includes(Infinity)) return undefined;
  return {
    at: Math.max(...absences) + limits.voteGraceMs,
    name: `decision ${match.decision}`,
    perform: async (world) => withMatch(room, number, await closeVote(match, turnOf(room, world))),
  };
}

function hostChange(room: RoomState, awaySince: AwaySince): Timeout | undefined {
  const { host, owner } = room;
  if (host !== owner && awaySince(owner) === Infinity)
    return { at: 0, name: 'host', perform: () => ({ ...room, host: owner }) };
  const isHostHere = awaySince(host) === Infinity;
  if (isHostHere && !isStranger(room, host)) return undefined;
  const heir = heirs(room).find((member) => awaySince(member) === Infinity);
  if (heir === undefined) return undefined;
  // A stranger stands in only for want of anyone else.
  if (isHostHere)
    return isStranger(room, heir) ? undefined : { at: 0, name: 'host', perform: () => ({ ...room, host: heir }) };
  return { at: awaySince(host) + limits.hostGraceMs, name: 'host', perform: () => ({ ...room, host: heir }) };
}

/** All that would fall due while somebody is online, in no order. */
export function timeoutsOf(room: RoomState, connections: Connections): Timeout[] {
  const moment = { now: connections.now(), isOnline: connections.isOnline };
  if (room.pausedAt !== undefined || room.tables.some((table) => isReadyToRun(room, table, moment)))
    return [{ at: 0, name: 'resume', perform: (world) => resumeTimers(room, world) }];
  const awaySince: AwaySince = (member) => Math.max(connections.awaySince(member), graceEnd(room, moment.now));
  const timeouts = [hostChange(room, awaySince), ...tournamentTimeouts(room, awaySince)];
  for (const [number, table] of room.tables.entries()) {
    timeouts.push(
      turnTimer(room, table, number, connections),
      checkpoint(room, table),
      abandonedVote(room, table, number, awaySince),
      absentSeats(room, table, number, awaySince),
    );
  }
  return timeouts.filter((timeout) => timeout !== undefined);
}

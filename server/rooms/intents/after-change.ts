import { limits } from '../../../shared/limits.ts';
import { followResult, isOutOfStep } from '../history/matches.ts';
import { updateAttendance } from '../model/attendance.ts';
import { findMember } from '../model/members.ts';
import { updateQueue } from '../model/queue.ts';
import { updateScoreboard } from '../model/scoreboard.ts';
import { FORMAT, type RoomState, type World } from '../model/state.ts';
import { firstTable } from '../model/tables.ts';
import { updateDeadline } from '../model/timers.ts';
import { updateTournament } from '../tournament/update.ts';
import { keepMovedPlayers } from './devices.ts';

/** Moves in steps of a thirtieth of the lifetime, so that most commits leave the store's expiry index alone. */
export function expiryOf({ entered, lasting, expiresAt }: RoomState, now: number): number {
  const usual = entered ? limits.idleRoomMs : limits.unenteredRoomMs;
  const lifetime = lasting ? limits.lastingRoomMs : usual;
  const isInStep = expiresAt >= now + lifetime && expiresAt <= now + 2 * lifetime;
  return isInStep ? expiresAt : Math.round(now + lifetime + lifetime / 30);
}

/** The results, the attendance and the timers of the tables that have changed. */
function updateTables(before: RoomState, changed: RoomState, world: World): RoomState {
  return changed.tables.reduce((room, table, number) => {
    if (table === before.tables[number] && changed.settings === before.settings) return room;
    const attended = updateAttendance(updateScoreboard(room, number), number, world.isOnline);
    return updateDeadline(before, attended, number, world);
  }, changed);
}

/** Anyone with the code can come into a room that its people have left, and be its host. That gives them no say over its past. */
function withPastProtected(before: RoomState, room: RoomState): RoomState {
  const hasHostLeft = findMember(before, before.owner) && !findMember(room, before.owner);
  const owner = findMember(room, room.owner);
  if (!hasHostLeft || (owner && !owner.stranger)) return room;
  const { history, settings } = room;
  const privateUpTo = settings.shareHistory ? history.privateUpTo : history.lastId;
  // The phrases were the last host's secret, and nobody is left who may read them.
  return { ...room, phrases: {}, history: { ...history, inheritedUpTo: history.lastId, privateUpTo } };
}

const ACTIVITY = ['receipts', 'lastDecision', 'members'] as const;

/** What follows from any change, whoever made it, so that no handler can forget: the room as it is to be stored. */
export async function afterChange(before: RoomState, changed: RoomState, world: World): Promise<RoomState> {
  const { now } = world;
  let room = updateTables(before, changed.tournament ? await updateTournament(before, changed, world) : changed, world);
  if (isOutOfStep(firstTable(room))) room = await followResult(room, world);
  // After the history has its entries, since leaving can end a match or a tournament.
  room = withPastProtected(before, room);
  const changedAt = ACTIVITY.some((field) => room[field] !== before[field]) ? world.date : room.changedAt;
  return {
    ...keepMovedPlayers(before, updateQueue(before, room), world),
    format: FORMAT,
    changedAt,
    // The server's clock can start a little earlier after a crash.
    timersRanUntil: room.timersRanUntil && Math.min(room.timersRanUntil, now),
    seq: before.seq + 1,
    expiresAt: expiryOf(room, now),
  };
}

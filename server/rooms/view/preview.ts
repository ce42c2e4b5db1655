import { limits } from '../../../shared/limits.ts';
import type { Absent, Preview } from '../../../shared/protocol/routes.ts';
import { findMember } from '../model/members.ts';
import { latestPast } from '../model/past.ts';
import type { RoomState, World } from '../model/state.ts';
import { isPlaying } from '../model/tables.ts';

/** Those who are offline, and then those who have made way, latest first. A locked room names nobody. */
export function absentFrom(room: RoomState, isOnline: World['isOnline']): Absent[] | undefined {
  if (room.settings.locked) return undefined;
  const offline = room.players.filter(({ member, left }) => member !== undefined && !left && !isOnline(member));
  const people = [...offline, ...latestPast(room, limits.absentNames).flatMap(({ players }) => players)];
  if (people.length === 0) return undefined;
  return people.slice(0, limits.absentNames).map(({ id, name }) => ({ player: id, name }));
}

/** The room as someone sees it who has only its code. */
export function previewRoom(room: RoomState): Preview {
  return {
    code: room.code,
    game: room.game.id,
    roomName: room.settings.name ?? undefined,
    hostName: findMember(room, room.owner)?.name ?? '',
    members: room.members.length,
    locked: room.settings.locked,
    playing: isPlaying(room),
  };
}

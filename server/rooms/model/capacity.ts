import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { RoomState } from './state.ts';

/**
 * A device with nobody on it takes none of the room's places, so that a full room can still change all its phones.
 * There can be as many of those again.
 */
export function isOverfull({ members, players }: RoomState): boolean {
  if (members.length <= limits.membersPerRoom) return false;
  const tvs = members.filter(({ tv }) => tv).length;
  const inUse = new Set(players.flatMap(({ member, left }) => (left ? [] : (member ?? [])))).size;
  const empty = members.length - tvs - inUse;
  return inUse + Math.max(tvs - limits.spareTvs, 0) > limits.membersPerRoom || empty > limits.membersPerRoom;
}

export const withinCapacity = (room: RoomState) =>
  isOverfull(room) ? refuse('illegal', 'room-full', { most: limits.membersPerRoom }) : room;

import type { Preview } from '../../../shared/protocol/routes.ts';
import { findMember } from '../model/members.ts';
import type { RoomState } from '../model/state.ts';
import { isPlaying } from '../model/tables.ts';

/** The room as someone sees it who has only its code. */
export function previewRoom(room: RoomState): Preview {
  return {
    code: room.code,
    game: room.game.id,
    hostName: findMember(room, room.host)?.name ?? '',
    members: room.members.length,
    locked: room.settings.locked,
    playing: isPlaying(room),
  };
}

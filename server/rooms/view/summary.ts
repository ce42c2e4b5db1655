import type { Summary } from '../../../shared/protocol/summary.ts';
import { findMember } from '../model/members.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf, viewRoom } from './member-view.ts';

const NOBODY = new Set<string>();

/** Cut from the member's own view, so it can show nothing that entering the room would not. */
export function summariseRoom(room: RoomState, member: string): Summary {
  const { code, seq, game, players, seats, match, tournament } = viewRoom(room, standpointOf(room, member), NOBODY);
  const { name = '', tv = false } = findMember(room, member) ?? {};
  return {
    code,
    seq,
    game,
    players,
    seats,
    match: match && { ...match, events: [] },
    member,
    name,
    tv,
    inTournament: tournament?.over === false,
    changedAt: room.changedAt,
  };
}

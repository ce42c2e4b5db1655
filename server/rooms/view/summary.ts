import { claimOf, claimsToAnswer } from '../../../shared/protocol/claims.ts';
import type { Summary } from '../../../shared/protocol/summary.ts';
import { findMember } from '../model/members.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf, viewRoom } from './member-view.ts';

const NOBODY = new Set<string>();

/** Cut from the member's own view, so it can show nothing that entering the room would not. */
export function summariseRoom(room: RoomState, member: string): Summary {
  const view = viewRoom(room, standpointOf(room, member), NOBODY);
  const { code, seq, game, players, seats, match, tournament } = view;
  const { name = '', tv = false } = findMember(room, member) ?? {};
  const [own] = view.members.flatMap((each) => (each.id === member && claimOf(view, each)) || []);
  const toConfirm = tv ? [] : claimsToAnswer(view, member, (id) => id === member).map((claim) => claim.name);
  return {
    code,
    seq,
    game,
    players,
    seats,
    match: match && { ...match, events: [] },
    member,
    name,
    roomName: room.settings.name ?? undefined,
    lasting: room.lasting,
    tv,
    inTournament: tournament?.over === false,
    claimed: own?.asked ? own.name : undefined,
    toConfirm: toConfirm.length > 0 ? toConfirm : undefined,
    changedAt: room.changedAt,
  };
}

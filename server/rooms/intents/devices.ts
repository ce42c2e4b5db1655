// Which device a player is on. claims.ts says who may ask for a move.
import type { Player } from '../../../shared/protocol/room.ts';
import { ownPlayer } from '../../../shared/protocol/seats.ts';
import { announce } from '../model/chat.ts';
import { findMember, requireMember, updateMember } from '../model/members.ts';
import { findPastMember, findPastPlayer } from '../model/past.ts';
import { findPlayer, updatePlayer } from '../model/players.ts';
import { withoutReader } from '../model/private-chat.ts';
import { updateQueue } from '../model/queue.ts';
import type { RoomState, World } from '../model/state.ts';
import { makeWay, withMember } from './absence.ts';

/** A device has one own player: the one that it was first given if they are there, or else whoever came first. */
export function placeOnDevice(before: RoomState, id: string, member: string, formerMembers: string[]): RoomState {
  const own = ownPlayer(before, member);
  let room = updatePlayer(before, id, {
    member,
    formerMembers: formerMembers.length > 0 ? formerMembers : undefined,
    ...(id === member && { guestOf: undefined }),
  });
  if (own) room = updatePlayer(room, id === member ? own.id : id, { guestOf: member });
  const { name } = ownPlayer(room, member) ?? requireMember(room, member);
  return updateMember(room, member, { name, claim: undefined });
}

/** The last of these members who is in the room, or has only made way. */
export const lastStillKnown = (room: RoomState, members: string[]) =>
  members.findLast((id) => findMember(room, id) ?? findPastMember(room, id));

/** They sit out, since the device may be lost and its owner gone home. */
function withPlayerBack(before: RoomState, { left, stoodUp, ...player }: Player, world: World): RoomState {
  const { id, name, formerMembers = [] } = player;
  const former = lastStillKnown(before, formerMembers);
  if (former === undefined) return before;
  const withDevice = withoutReader(withMember(before, former), id);
  const listed: RoomState = { ...withDevice, players: [...withDevice.players, { ...player, sitsOut: true }] };
  const placed = placeOnDevice(listed, id, former, formerMembers.slice(0, formerMembers.indexOf(former)));
  const room = updateQueue(before, announce(placed, former, { type: 'player-returned', player: name }));
  return findMember(before, former) ? room : makeWay(room, world);
}

/**
 * A "That's me" may have been confirmed wrongly. So a player whom a change has taken out of the room goes back to the
 * device that they came from. A leaver is taken out only once they have no seat, so no secrets go with them.
 */
export function keepMovedPlayers(before: RoomState, after: RoomState, world: World): RoomState {
  if (after.players === before.players) return after;
  return before.players
    .filter(({ id, formerMembers }) => formerMembers && !findPlayer(after, id) && !findPastPlayer(after, id))
    .reduce((room, player) => withPlayerBack(room, player, world), after);
}

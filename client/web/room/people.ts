import type { Room } from '../../../shared/protocol/room.ts';
import { isSittingOut } from '../../../shared/protocol/seats.ts';

export const isOnline = ({ members }: Room, member: string | undefined) =>
  members.some(({ id, online }) => online && id === member);

/** The people without a seat, next in first. */
export const queueOf = ({ queue, players }: Room) => queue.flatMap((id) => players.filter((each) => each.id === id));

/** Those of the queue whom a rematch would seat, as seats come free. */
export const challengers = (room: Room) =>
  queueOf(room).filter((player) => !isSittingOut(room, player) && isOnline(room, player.member));

/** A stand-in can do nothing to those at the host's device, and one who is a stranger nothing to anybody. */
export const hasSayOver = ({ host, owner, members }: Room, me: string, member: string | undefined) =>
  host === me && (owner === undefined || (member !== owner && !members.find(({ id }) => id === me)?.stranger));

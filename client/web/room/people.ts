import type { Room } from '../../../shared/protocol/room.ts';

export const isOnline = ({ members }: Room, member: string | undefined) =>
  members.some(({ id, online }) => online && id === member);

/** The people without a seat, next in first. */
export const queueOf = ({ queue, players }: Room) => queue.flatMap((id) => players.filter((each) => each.id === id));

/** Those of the queue whom a rematch would seat, as seats come free. */
export const challengers = (room: Room) =>
  queueOf(room).filter(({ stoodUp, member }) => !stoodUp && isOnline(room, member));

/** Whoever stands in for the host can do nothing to the host, or to those at the host's device. */
export const hasSayOver = ({ host, owner }: Room, me: string, member: string | undefined) =>
  host === me && (owner === undefined || member !== owner);

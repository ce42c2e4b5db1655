import type { Room } from '../../../shared/protocol/room.ts';

export const isOnline = ({ members }: Room, member: string | undefined) =>
  members.some(({ id, online }) => online && id === member);

export const playersAt = ({ players }: Room, member: string) =>
  players.filter((player) => player.member === member && !player.left);

/** The people without a seat, next in first. */
export const queueOf = ({ queue, players }: Room) => queue.flatMap((id) => players.filter((each) => each.id === id));

/** A stand-in can do nothing to those at the host's device, and one who is a stranger nothing to anybody. */
export const hasSayOver = ({ host, owner, members }: Room, me: string, member: string | undefined) =>
  host === me && (owner === undefined || (member !== owner && !members.find(({ id }) => id === me)?.stranger));

import { refuse } from '../../../shared/text/refuse.ts';
import { isOver } from '../../tournaments/rounds.ts';
import { findById } from './memoise.ts';
import type { MemberState, RoomState } from './state.ts';

export const findMember = (room: RoomState, id: string) => findById(room.members, id);

export function requireMember(room: RoomState, id: string): MemberState {
  return findMember(room, id) ?? refuse('illegal', 'person-absent');
}

export const updateMember = (room: RoomState, id: string, change: Partial<MemberState>): RoomState => ({
  ...room,
  members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
});

export function withoutMembers(room: RoomState, ids: string[]): RoomState {
  const stays = ([id]: [string, unknown]) => !ids.includes(id);
  return {
    ...room,
    members: room.members.filter(({ id }) => !ids.includes(id)),
    tokens: Object.fromEntries(Object.entries(room.tokens).filter(stays)),
    seenAt: Object.fromEntries(Object.entries(room.seenAt).filter(stays)),
    receipts: new Map([...room.receipts].filter(stays)),
  };
}

/** Anyone with the code of an idle room can come to stand in, so that alone earns no trust. */
export const isStranger = (room: RoomState, id: string) => id !== room.owner && !!findMember(room, id)?.stranger;

/** For a match or a tournament that the host is starting. */
export const asNewGame = (room: RoomState): RoomState => ({
  ...room,
  begunByStranger: isStranger(room, room.host) || undefined,
});

const isUnderWay = ({ tournament, tables }: RoomState) =>
  tournament ? !isOver(tournament) : tables.some(({ match }) => match && !match.facts.outcome);

/** To start and run games. A stranger who stands in has no say over one that others began. */
export function requireHost(room: RoomState, sender: string): void {
  if (room.host !== sender) refuse('forbidden', 'host-only');
  if (isStranger(room, sender) && !room.begunByStranger && isUnderWay(room)) refuse('forbidden', 'stranger-stand-in');
}

/** For what bears on the room and its people, beyond a game. */
export function requireTrustedHost(room: RoomState, sender: string): void {
  requireHost(room, sender);
  if (isStranger(room, sender)) refuse('forbidden', 'stranger-stand-in');
}

/** For what only the host by right may do. */
export function requireOwner(room: RoomState, sender: string): void {
  if (sender !== room.owner) refuse('forbidden', sender === room.host ? 'stand-in' : 'host-only');
}

/** For what changes the match or the tournament in hand, even once it is over. */
export const requireHostOfGame = (room: RoomState, sender: string) =>
  (room.begunByStranger ? requireHost : requireTrustedHost)(room, sender);

/** Whoever stands in for the host can do nothing to the host themselves. */
export function requireHostOver(room: RoomState, sender: string, member: string | undefined): void {
  requireHost(room, sender);
  if (member === room.owner && sender !== room.owner) refuse('forbidden', 'stand-in-over-host');
}

/** Who would take over from the host, best first: the longest seated, the longest waiting, then strangers. */
export function heirs(room: RoomState): string[] {
  const members = [...room.seated, ...room.queue].flatMap((id) => findById(room.players, id)?.member ?? []);
  return [...new Set(members)]
    .filter((id) => id !== room.host && findMember(room, id))
    .sort((a, b) => Number(isStranger(room, a)) - Number(isStranger(room, b)));
}

import { refuse } from '../../../shared/text/refuse.ts';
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

export function requireHost(room: RoomState, sender: string): void {
  if (room.host !== sender) refuse('forbidden', 'host-only');
}

/** For what only the host by right may do. */
export function requireOwner(room: RoomState, sender: string): void {
  if (sender !== room.owner) refuse('forbidden', sender === room.host ? 'stand-in' : 'host-only');
}

/** Whoever stands in for the host can do nothing to the host themselves. */
export function requireHostOver(room: RoomState, sender: string, member: string): void {
  requireHost(room, sender);
  if (member === room.owner && sender !== room.owner) {
    refuse('forbidden', 'stand-in-over-host');
  }
}

/** Who would take over from the host, best first: the longest seated, then the longest waiting. */
export function heirs(room: RoomState): string[] {
  const members = [...room.seated, ...room.queue].flatMap((id) => findById(room.players, id)?.member ?? []);
  return [...new Set(members)].filter((id) => id !== room.host && findMember(room, id));
}

import { catalog } from '../../shared/games/catalog.ts';
import type { Seat } from '../../shared/room.ts';
import { holderOf } from '../../shared/seats.ts';
import { findMember, type RoomState } from './state.ts';

export const isSeated = (seats: Seat[], member: string) => seats.some((seat) => holderOf(seat) === member);
export const withoutLeavers = (seats: Seat[]) => seats.filter((seat) => !('left' in seat));
export const unkept = (seat: Seat): Seat => ({ ...seat, keptFor: undefined, keptName: undefined });
export const freeSeats = ({ game, seats }: RoomState) => catalog[game].maxSeats - withoutLeavers(seats).length;

/** The people without a seat, longest waiting first. */
export const watchers = (room: RoomState) =>
  room.seniority.filter((member) => !isSeated(room.seats, member) && !findMember(room, member)?.tv);

/** The people with a seat, longest seated first. */
export const players = (room: RoomState) => room.seniority.filter((member) => isSeated(room.seats, member));

/** A match names its players by seat number, so new seats put it away. */
export function reseat(room: RoomState, seats: Seat[]): RoomState {
  const counted = room.match ? { matches: room.match.number, events: room.match.lastEvent } : room.counted;
  return { ...room, seats: withoutLeavers(seats), match: null, counted };
}

/** Whoever has just come in, sat down or stood up goes to the back. */
export function updateSeniority(before: RoomState, after: RoomState): RoomState {
  if (before.seats === after.seats && before.members === after.members) return after;
  const unmoved = before.seniority.filter(
    (member) => findMember(after, member) && isSeated(before.seats, member) === isSeated(after.seats, member),
  );
  const moved = after.members.map(({ id }) => id).filter((member) => !unmoved.includes(member));
  return { ...after, seniority: [...unmoved, ...moved] };
}

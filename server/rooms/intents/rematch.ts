import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { isSittingOut } from '../../../shared/protocol/seats.ts';
import { requireHost } from '../model/members.ts';
import { fillUpTo, reseat, waitingPeople, withoutLeavers } from '../model/seats.ts';
import type { RoomState, SeatState } from '../model/state.ts';
import { beginMatch, firstTable, outcomeAt } from '../model/tables.ts';
import type { Handler } from './handler.ts';
import { seatsToDeal } from './seating.ts';

/** The seats that Winner stays on gives to others: the losers', or without a loser the longest seated player's. */
function outgoingSeats(room: RoomState, winners: number[]): SeatState[] {
  const { seats } = firstTable(room);
  const isTie = winners.length === 0 || winners.length === seats.length;
  const age = ({ player }: SeatState) => room.seated.indexOf(player);
  return withoutLeavers(
    room,
    seats.filter((_, number) => isTie || !winners.includes(number)),
  )
    .sort((a, b) => age(a) - age(b))
    .slice(0, isTie ? 1 : undefined);
}

/** Those who have waited longest take the free seats, and then the outgoing ones. */
function rotateIn(room: RoomState, before: SeatState[], waiting: Player[], outgoing: SeatState[]): SeatState[] {
  let seats = fillUpTo(room.game.seats.max, room, before, waiting);
  for (const old of outgoing) {
    const others = seats.filter((seat) => seat !== old);
    const next = fillUpTo(seats.length, room, others, waiting)[others.length];
    seats = seats.map((seat) => (seat === old ? (next ?? old) : seat));
  }
  return seats;
}

export const rematch: Handler<'rematch'> = (room, sender, { fill, without = [] }, world) => {
  requireHost(room, sender);
  const table = firstTable(room);
  const { winners } = outcomeAt(table) ?? refuse('illegal', 'rematch-too-early');
  const { min, max } = room.game.seats;
  const waiting = waitingPeople(room).filter((player) => !isSittingOut(room, player) && !without.includes(player.id));
  const online = waiting.filter(({ member = '' }) => world.isOnline(member));

  let seats = seatsToDeal(room, without, world);
  if (room.settings.winnerStays) seats = rotateIn(room, seats, online, outgoingSeats(room, winners));
  if (fill) seats = fillUpTo(max, room, seats, online);
  // Someone who is away would hold up the others, so they sit only if there could be no match without them, as in a
  // slow game.
  const last = withoutLeavers(room, table.seats).filter(({ player }) => !without.includes(player));
  for (const [place, seat] of last.entries()) {
    if (seats.length < min && !seats.includes(seat)) seats = seats.toSpliced(place, 0, seat);
  }
  if (fill) seats = fillUpTo(min, room, seats, waiting);
  return beginMatch(reseat(room, [...seats.slice(1), ...seats.slice(0, 1)]), 0, world);
};

import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { isGuest } from '../../../shared/protocol/seats.ts';
import { requireHost } from '../model/members.ts';
import { fillUpTo, reseat, waitingPeople, withoutLeavers } from '../model/seats.ts';
import type { RoomState, SeatState } from '../model/state.ts';
import { beginMatch, firstTable, outcomeAt } from '../model/tables.ts';
import type { Handler } from './handler.ts';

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

export const rematch: Handler<'rematch'> = (room, sender, { fill }, world) => {
  requireHost(room, sender);
  const table = firstTable(room);
  const { winners } = outcomeAt(table) ?? refuse('illegal', 'rematch-too-early');
  const { min, max } = room.game.seats;
  const waiting = waitingPeople(room);
  const online = waiting.filter(({ member = '' }) => world.isOnline(member));
  const isWilling = ({ stoodUp }: Player) => !stoodUp;

  let seats = withoutLeavers(room, table.seats);
  if (room.settings.winnerStays) {
    const challengers = online.filter((player) => isWilling(player) || !(fill || isGuest(player)));
    seats = rotateIn(room, seats, challengers, outgoingSeats(room, winners));
  }
  if (fill) {
    // Someone who is offline would hold up the others, so they sit only if there could be no match without them.
    seats = fillUpTo(min, room, fillUpTo(max, room, seats, online.filter(isWilling)), waiting.filter(isWilling));
  }
  return beginMatch(reseat(room, [...seats.slice(1), ...seats.slice(0, 1)]), 0, world);
};

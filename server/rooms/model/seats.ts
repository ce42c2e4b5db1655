import { refuse } from '../../../shared/text/refuse.ts';
import type { Player, Seat } from '../../../shared/protocol/room.ts';
import { isGuest } from '../../../shared/protocol/seats.ts';
import { findPlayer, memberOf, playersOn } from './players.ts';
import type { RoomState, SeatState, Table } from './state.ts';
import { firstTable, withOneTable } from './tables.ts';

export function playerIn(room: Pick<RoomState, 'players'>, { player }: SeatState): Player {
  const found = findPlayer(room, player);
  if (!found) throw new Error(`A seat names the player ${player}, whom the room does not have.`);
  return found;
}

/** The member who plays a seat; nobody for a bot's. */
export const holderAt = (room: RoomState, { seats }: Table, seat: number) => memberOf(room, seats[seat]?.player);

export const seatsHeld = (room: RoomState, table: Table, member: string) =>
  [...table.seats.keys()].filter((seat) => holderAt(room, table, seat) === member);

/** The id by which a game knows a member who has no seat at a table. It follows them to another device. */
export function watcherAt(room: RoomState, table: Table, member: string): string | undefined {
  return seatsHeld(room, table, member).length === 0 ? playersOn(room, member)[0]?.id : undefined;
}

export const isSeated = ({ tables }: RoomState, player: string) =>
  tables.some(({ seats }) => seats.some((seat) => seat.player === player));

export const withoutLeavers = (room: RoomState, seats: SeatState[]) =>
  seats.filter((seat) => !playerIn(room, seat).left);

export const freeSeats = (room: RoomState) => room.game.seats.max - withoutLeavers(room, firstTable(room).seats).length;

/** The people without a seat, longest waiting first. */
export const waitingPeople = (room: RoomState) => room.queue.flatMap((id) => findPlayer(room, id) ?? []);

/** In a game with secrets, whoever held two seats would see both. */
export function fitsBeside(room: RoomState, seats: SeatState[], player: string): boolean {
  const member = memberOf(room, player);
  return !!room.game.open || member === undefined || seats.every((seat) => memberOf(room, seat.player) !== member);
}

/** Seats `players`, in their order, until there are `most` seats. */
export function fillUpTo(most: number, room: RoomState, before: SeatState[], players: Player[]): SeatState[] {
  const seats = [...before];
  for (const { id } of players) {
    const canSit = seats.every(({ player }) => player !== id) && fitsBeside(room, seats, id);
    if (canSit && seats.length < most) seats.push({ player: id });
  }
  return seats;
}

export function requireOneSeatEach(room: RoomState, seats: SeatState[]): void {
  if (seats.every(({ player }, number) => fitsBeside(room, seats.slice(0, number), player))) return;
  refuse('forbidden', 'needs-own-devices', { game: room.game });
}

/** The lobby, with these seats. */
export function reseat(room: RoomState, seats: SeatState[]): RoomState {
  requireOneSeatEach(room, seats);
  return withOneTable(room, withoutLeavers(room, seats));
}

/** The seats that may ask for a takeback: none once a player has left, since the match could not go on. */
export function askers(room: Pick<RoomState, 'players'>, seats: SeatState[]): number[] {
  const players = seats.map((seat) => playerIn(room, seat));
  return players.some(({ left }) => left) ? [] : [...seats.keys()].filter((seat) => !players[seat]?.bot);
}

/** Whom a seat is kept for, as `member` is told: one of their own, or else whoever lost it last. */
export function claimantOf(room: Pick<RoomState, 'players'>, { keptFor = [] }: SeatState, member?: string) {
  const claimants = keptFor.flatMap((id) => findPlayer(room, id) ?? []);
  return claimants.find((player) => player.member === member) ?? claimants.at(-1);
}

/** A seat as the protocol has it. */
export function describeSeat(room: Pick<RoomState, 'players'>, seat: SeatState, viewer?: string): Seat {
  const player = playerIn(room, seat);
  const { id, name, member = '', bot, left } = player;
  const claimant = claimantOf(room, seat, viewer);
  return {
    player: id,
    ...(bot ? { bot } : { member, ...((left ?? isGuest(player)) && { name }), ...(left && { left }) }),
    ...(claimant && { keptFor: claimant.member, ...(isGuest(claimant) && { keptName: claimant.name }) }),
  };
}

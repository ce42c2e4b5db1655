import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../shared/errors.ts';
import { catalog } from '../../shared/games/catalog.ts';
import { gameSchemas, type Bot } from '../../shared/games/index.ts';
import type { Seat } from '../../shared/room.ts';
import { holderOf } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { unusedName } from './names.ts';
import {
  isPlaying,
  outcomeOf,
  requireHost,
  requireMember,
  requireNotPlaying,
  type Handlers,
  type RoomState,
} from './state.ts';
import { freeSeats, isSeated, reseat } from './table.ts';

/** Another game's bot of the same kind does not count if it has settings that this game's lacks. */
export const canPlay = (bot: Bot, game: RoomState['game']) =>
  isDeepStrictEqual(gameSchemas[game].bot.safeParse(bot).data, bot);

function botSeat(room: RoomState, bot: Bot): Seat {
  return canPlay(bot, room.game) ? { bot } : refuse('illegal', `That bot does not play ${catalog[room.game].title}.`);
}

function watcherSeat(room: RoomState, member: string): Seat {
  if (requireMember(room, member).tv) refuse('illegal', 'A TV cannot take a seat.');
  if (isSeated(room.seats, member)) refuse('illegal', 'That person has a seat already.');
  return { member };
}

const seatAt = (room: RoomState, number: number) => room.seats[number] ?? refuse('illegal', 'There is no such seat.');

/** New seats put a finished match away, which is for the host to decide. */
function requireNoResult(room: RoomState, sender: string): void {
  if (sender !== room.host && outcomeOf(room)) {
    refuse(
      'forbidden',
      'While the result is showing, only the host can change the seats. Ask them, or wait for the lobby.',
    );
  }
}

/** The seat as it was before it was kept. A member who has sat down elsewhere meanwhile needs a second name. */
function restoredSeat(room: RoomState, member: string, name: string | undefined): Seat {
  if (name !== undefined) return { member, name };
  const hasOwnSeat = room.seats.some((seat) => 'member' in seat && seat.member === member && seat.name === undefined);
  return hasOwnSeat ? { member, name: unusedName(room, requireMember(room, member).name) } : { member };
}

function addSeat(room: RoomState, seat: Seat): RoomState {
  requireNotPlaying(room);
  if (freeSeats(room) === 0) refuse('illegal', 'Every seat is taken.');
  return reseat(room, [...room.seats, seat]);
}

/** The match goes on with the new player. A request was between the earlier ones, so it lapses. */
function replaceSeat(room: RoomState, number: number, seat: Seat): RoomState {
  const seats = room.seats.with(number, seat);
  if (!room.match) return reseat(room, seats);
  if (isPlaying(room) && gameOf(room.game).resigned(room.match.state).includes(number))
    refuse('illegal', 'That seat has resigned.');
  return { ...room, seats, match: { ...room.match, request: undefined } };
}

/** Who sits where. */
export const seating: Handlers<
  | 'add-bot'
  | 'add-seat'
  | 'take-seat'
  | 'remove-seat'
  | 'arrange-seats'
  | 'shuffle-seats'
  | 'give-seat'
  | 'reclaim-seat'
> = {
  'add-bot'(room, sender, { bot }) {
    requireHost(room, sender);
    return addSeat(room, botSeat(room, bot));
  },

  'add-seat'(room, sender, { name }) {
    requireNoResult(room, sender);
    return addSeat(room, { member: sender, name: unusedName(room, name) });
  },

  'take-seat'(room, sender, { member = sender }) {
    if (member !== sender) requireHost(room, sender);
    requireNoResult(room, sender);
    return addSeat(room, watcherSeat(room, member));
  },

  'remove-seat'(room, sender, { seat }) {
    if (holderOf(room.seats[seat]) !== sender) requireHost(room, sender);
    requireNoResult(room, sender);
    seatAt(room, seat);
    requireNotPlaying(room);
    return reseat(room, room.seats.toSpliced(seat, 1));
  },

  'arrange-seats'(room, sender, { order }) {
    requireHost(room, sender);
    requireNotPlaying(room);
    if (order.length !== room.seats.length || new Set(order).size !== order.length) {
      refuse('illegal', 'The order must name every seat once.');
    }
    return reseat(
      room,
      order.map((number) => seatAt(room, number)),
    );
  },

  'shuffle-seats'(room, sender, _intent, { dice }) {
    requireHost(room, sender);
    requireNotPlaying(room);
    const shuffled: Seat[] = [];
    for (const seat of room.seats) shuffled.splice(dice(shuffled.length + 1), 0, seat);
    return reseat(room, shuffled);
  },

  'give-seat'(room, sender, { seat: number, to }, { isOnline }) {
    requireHost(room, sender);
    const old = seatAt(room, number);
    const holder = holderOf(old);
    const seat = 'bot' in to ? botSeat(room, to.bot) : watcherSeat(room, to.member);
    const keptFor = old.keptFor ?? (holder !== undefined && !isOnline(holder) ? holder : undefined);
    const keptName = old.keptFor === undefined && 'member' in old ? old.name : old.keptName;
    let given = seat;
    if (keptFor !== undefined) {
      given = keptFor === holderOf(seat) ? restoredSeat(room, keptFor, keptName) : { ...seat, keptFor, keptName };
    }
    return isPlaying(room) ? replaceSeat(room, number, given) : reseat(room, room.seats.with(number, given));
  },

  'reclaim-seat'(room, sender, { seat }) {
    const kept = room.seats[seat];
    if (kept?.keptFor !== sender) refuse('forbidden', 'That seat is not being kept for you.');
    return replaceSeat(room, seat, restoredSeat(room, sender, kept.keptName));
  },
};

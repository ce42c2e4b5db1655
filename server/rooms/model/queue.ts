import type { Player } from '../../../shared/protocol/room.ts';
import type { RoomState, SeatState, Table, StoredState } from './state.ts';

/** The list itself if nothing has changed, so that it is not stored or sent again. */
function unlessSame<Item>(list: Item[], next: Item[]): Item[] {
  return next.length === list.length && next.every((item, place) => item === list[place]) ? list : next;
}

/** Those who were in the line keep their order, and the others join it at the back. */
function line(before: string[], ids: string[]): string[] {
  return unlessSame(before, [...before.filter((id) => ids.includes(id)), ...ids.filter((id) => !before.includes(id))]);
}

function keptOnlyFor<Each extends Table<unknown>>(queue: string[], table: Each): Each {
  const seats = table.seats.map((seat): SeatState => {
    if (!seat.keptFor || seat.keptFor.every((id) => queue.includes(id))) return seat;
    const keptFor = seat.keptFor.filter((id) => queue.includes(id));
    return keptFor.length > 0 ? { ...seat, keptFor } : { player: seat.player };
  });
  return unlessSame(table.seats, seats) === table.seats ? table : { ...table, seats };
}

/**
 * What follows from who sits where. Whoever has sat down or stood up goes to the back of their line, a bot or a leaver
 * without a seat is dropped, unless the bot is in a tournament, and a seat is kept only for someone who has none.
 */
export function updateQueue<Room extends RoomState | StoredState>(before: Room, room: Room): Room {
  const isSameSeating =
    room.tables.length === before.tables.length &&
    room.tables.every(({ seats }, number) => seats === before.tables[number]?.seats);
  if (isSameSeating && room.players === before.players) return room;

  const inSeats = new Set(room.tables.flatMap(({ seats }) => seats.map(({ player }) => player)));
  const players = room.players.flatMap((player): Player[] => {
    const { stoodUp, sitsOut, ...sitting } = player;
    if (inSeats.has(player.id)) return [(stoodUp ?? sitsOut) ? sitting : player];
    const isEntrant = room.tournament?.entrants.some((entrant) => entrant.player === player.id);
    return player.left || (player.bot && !isEntrant) ? [] : [player];
  });
  const present = players.filter(({ bot, left }) => !bot && !left).map(({ id }) => id);
  // Those who sit down or stand up together keep their order, so that a change of game and back changes no turn.
  const people = [...new Set([...room.seated, ...room.queue, ...present])].filter((id) => present.includes(id));
  const queue = line(
    room.queue,
    people.filter((id) => !inSeats.has(id)),
  );
  return {
    ...room,
    players: unlessSame(room.players, players),
    seated: line(
      room.seated,
      people.filter((id) => inSeats.has(id)),
    ),
    queue,
    tables: unlessSame(
      room.tables,
      room.tables.map((table) => keptOnlyFor(queue, table)),
    ),
  };
}

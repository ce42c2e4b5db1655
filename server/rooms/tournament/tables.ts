import { isDeepStrictEqual } from 'node:util';
import { isOpen, withGame } from '../../tournaments/state.ts';
import { findPlayer, memberOf } from '../model/players.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { beginMatch, countSoFar, isRunning, tableAt, withTable } from '../model/tables.ts';
import { pairingAt, requireTournament, withTournament } from './current.ts';
import { resignedAt } from './forfeits.ts';

/** The members who have a seat in play at a table. */
export function neededAt(room: RoomState, table: Table): string[] {
  if (!isRunning(table)) return [];
  const resigned = resignedAt(table);
  return table.seats.flatMap(({ player }) => (resigned.includes(player) ? [] : (memberOf(room, player) ?? [])));
}

export function bringTo(room: RoomState, table: number, ids: string[]): RoomState {
  const moves = (member: RoomState['members'][number]) => ids.includes(member.id) && (member.table ?? 0) !== table;
  if (!room.members.some(moves)) return room;
  return { ...room, members: room.members.map((member) => (moves(member) ? { ...member, table } : member)) };
}

/** Clears a table's match away. */
export const clearTable = (room: RoomState, number: number) =>
  withTable({ ...room, counted: countSoFar(room) }, number, { ...tableAt(room, number), match: null });

/** Seats each table's latest game of the round. Its players go there, and watchers stay where they are if they can. */
export function layTables(before: RoomState): RoomState {
  const { games, round } = requireTournament(before);
  const tables: Table[] = [];
  for (const [game, { round: its, table, players }] of games.entries()) {
    if (its !== round || table === undefined) continue;
    const old = before.tables[table];
    // A game that was forfeited as it was paired can name someone who is gone.
    const seats = players.flatMap((player) => (findPlayer(before, player) ? [{ player }] : []));
    tables[table] = old?.game === game ? old : { seats, match: null, game };
  }
  if (tables.length === 0)
    tables.push(before.tables[0]?.seats.length === 0 ? before.tables[0] : { seats: [], match: null });
  if (tables.length === before.tables.length && tables.every((table, at) => table === before.tables[at])) return before;

  const stranded = before.members.filter(({ table = 0 }) => table >= tables.length).map(({ id }) => id);
  let room = bringTo({ ...before, counted: countSoFar(before), tables }, 0, stranded);
  const busy = tables.flatMap((table) => neededAt(room, table));
  for (const [number, table] of tables.entries()) {
    if (table === before.tables[number]) continue;
    const members = table.seats.flatMap(({ player }) => memberOf(room, player) ?? []);
    room = bringTo(
      room,
      number,
      members.filter((member) => !busy.includes(member)),
    );
  }
  return room;
}

/** Begins every game whose players' devices are free. The others wait with no match, so no clock runs for them. */
export async function beginGames(before: RoomState, world: World): Promise<RoomState> {
  let room = before;
  const busy = new Set(room.tables.flatMap((table) => neededAt(room, table)));
  for (const [number, table] of before.tables.entries()) {
    const { game: index } = table;
    const pairing = pairingAt(room, table);
    if (table.match || !pairing || !isOpen(pairing) || index === undefined) continue;
    const waitsFor = pairing.players.filter((player) => busy.has(memberOf(room, player) ?? ''));
    if (waitsFor.length > 0) {
      if (!isDeepStrictEqual(waitsFor, pairing.waitsFor))
        room = withTournament(room, (each) => withGame(each, index, { waitsFor }));
      continue;
    }
    const seats = pairing.players.map((player) => ({ player }));
    room = await beginMatch(withTable(room, number, { ...table, seats }), number, world);
    const begun = tableAt(room, number);
    const members = neededAt(room, begun);
    for (const member of members) busy.add(member);
    const start = { match: begun.match?.number, startedAt: world.now, waitsFor: undefined };
    room = withTournament(bringTo(room, number, members), (each) => withGame(each, index, start));
  }
  return room;
}

import { isDeepStrictEqual } from 'node:util';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { isRunning, tableNumberOf } from '../../server/rooms/model/tables.ts';
import { neededAt } from '../../server/rooms/tournament/tables.ts';
import type { Pairing } from '../../shared/protocol/tournament.ts';

type Require = (holds: boolean, rule: string) => void;

/** A field that is undefined is gone once the room has been read back from the store. */
const asStored = (game: Pairing | undefined): unknown => game && JSON.parse(JSON.stringify(game));

/** The tables say what the pairings say, and nothing that was paired is forgotten. */
export function checkTournament(room: RoomState, before: RoomState | undefined, require: Require): void {
  const { tournament, tables } = room;
  if (!tournament) return require(tables.length === 1, 'an ordinary room has one table');

  for (const [index, { winners, table = -1, players, waitsFor }] of tournament.games.entries()) {
    if (winners) continue;
    const seated = tables[table]?.seats.map(({ player }) => player);
    require(tables[table]?.game === index && isDeepStrictEqual(seated, players), 'an open game is at its table');
    require(!!tables[table] && isRunning(tables[table]) !== !!waitsFor, 'an open game runs, or says why not');
  }
  for (const [number, table] of tables.entries()) {
    if (!isRunning(table)) continue;
    require(tournament.games[table.game ?? -1]?.winners === null, 'a game with a result is not played on');
    require(neededAt(room, table).every((id) => tableNumberOf(room, id) === number), 'a device is where it is needed');
  }
  require(room.members.every(({ table = 0 }) => table < tables.length), 'everyone is at a table');

  if (before?.tournament?.number !== tournament.number) return;
  const { round } = before.tournament;
  require(before.tournament.games.every((old, index) => {
    const game = tournament.games[index];
    const isFrozen = old.round < round && game?.ending !== 'corrected';
    const isDeleted = old.entry !== undefined && game?.entry === undefined;
    return isFrozen
      ? isDeepStrictEqual(asStored(game), asStored(isDeleted ? { ...old, entry: undefined, match: undefined } : old))
      : game?.round === old.round && game.table === old.table;
  }), 'pairings stay, and a finished round changes only by correction');
}

/** A clock never gains more than one increment in a change, and none runs below nothing. */
export function checkClocks(room: RoomState, before: RoomState | undefined, require: Require): void {
  for (const [number, { match }] of room.tables.entries()) {
    const old = before?.tables[number]?.match;
    if (!match?.clock || !old?.clocks || old.number !== match.number) continue;
    const most = old.clocks.map((left) => left + match.clock!.increment * 1000);
    require(match.clocks!.every((left, seat) => left >= 0 && left <= most[seat]), 'clocks only gain their increment');
  }
}

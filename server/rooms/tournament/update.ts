import type { Pairing } from '../../../shared/protocol/tournament.ts';
import { isRoundOver } from '../../tournaments/state.ts';
import { hasUnkept } from '../history/entries.ts';
import { addResult, withdrawResult } from '../model/scoreboard.ts';
import type { RoomState, World } from '../model/state.ts';
import { outcomeAt } from '../model/tables.ts';
import { hasEnded, pairingAt, requireTournament, resultOf } from './current.ts';
import { followPlayers } from './entrants.ts';
import { followTournament } from './entries.ts';
import { resignedAt } from './forfeits.ts';
import { closeGame } from './results.ts';
import { beginGames, layTables } from './tables.ts';

/** The scoreboard follows the tournament and not the matches, so that it takes in forfeits and corrections. */
function score(earlier: Pairing[], changed: RoomState): RoomState {
  let room = changed;
  for (const [index, pairing] of requireTournament(changed).games.entries()) {
    if (pairing === earlier[index]) continue;
    const [old, result] = [resultOf(room, earlier[index]), resultOf(room, pairing)];
    if (old) room = withdrawResult(room, old);
    if (result) room = addResult(room, result);
  }
  return room;
}

function scheduleNextRound(room: RoomState, now: number): RoomState {
  const tournament = requireTournament(room);
  const { auto, pauseSeconds } = tournament.settings;
  // The next round would clear away games that a full history could not keep, so the host is offered them first.
  const isDue = auto && isRoundOver(tournament) && !hasEnded(tournament) && !hasUnkept(room);
  if (isDue === (tournament.nextRoundAt !== undefined)) return room;
  return { ...room, tournament: { ...tournament, nextRoundAt: isDue ? now + pauseSeconds * 1000 : undefined } };
}

/** Most changes are a move that ends nothing and frees nobody. */
function isPlainMove(before: RoomState, room: RoomState): boolean {
  if (room.tournament !== before.tournament || room.players !== before.players || room.members !== before.members)
    return false;
  return room.tables.every((table, number) => {
    const old = before.tables[number];
    if (table === old) return true;
    return old && table.match && !outcomeAt(table) && resignedAt(table).length === resignedAt(old).length;
  });
}

/** A game can be over as it begins, and closing it can free a device for another. */
async function playOn(before: RoomState, world: World): Promise<RoomState> {
  let closed = before;
  for (const number of before.tables.keys()) closed = await closeGame(closed, number, world);
  const room = await beginGames(layTables(closed), world);
  const hasResult = room.tables.some((table) => outcomeAt(table) && pairingAt(room, table)?.winners === null);
  return hasResult ? playOn(room, world) : room;
}

/** Keeps the tournament, the tables, the scoreboard and the history in step after any change. */
export async function updateTournament(before: RoomState, changed: RoomState, world: World): Promise<RoomState> {
  const { tournament } = changed;
  if (!tournament || isPlainMove(before, changed)) return changed;
  const earlier = before.tournament?.number === tournament.number ? before.tournament.games : [];
  const room = await playOn(await followPlayers(before, changed, world), world);
  return scheduleNextRound(await followTournament(earlier, score(earlier, room), world), world.now);
}

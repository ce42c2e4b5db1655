import { Refusal } from '../../../shared/protocol/errors.ts';
import { because, refuse } from '../../../shared/text/refuse.ts';
import { GameFault, type Games, type InstalledGame } from '../../engine/game.ts';
import type { MatchState, StoredMatch } from '../../engine/match/match.ts';
import type { RoomState, StoredState, Table } from '../model/state.ts';

async function openMatch(stored: StoredMatch, game: InstalledGame): Promise<MatchState> {
  try {
    const match = { ...stored, ...(await game.runner.open(stored.position)) };
    // It was over when it was loaded, or a new version of the game has ended it.
    return match.facts.outcome && !match.result ? { ...match, unscored: true } : match;
  } catch (cause) {
    if (!(cause instanceof GameFault)) throw cause;
    // The game could show this state when it was stored, so its code has changed since.
    throw Object.assign(new Refusal('unavailable', because('plugin-state-changed', { title: game.title })), { cause });
  }
}

/** Readies a room for play. It stays stored while its game is missing, or cannot read a match. */
export async function openRoom(room: StoredState, games: Games, known?: RoomState): Promise<RoomState> {
  const game = games.get(room.game) ?? refuse('unavailable', 'plugin-missing', { id: room.game });
  const tables: Table[] = [];
  for (const [number, table] of room.tables.entries()) {
    const same = known?.tables[number];
    tables.push(table === same ? same : { ...table, match: table.match && (await openMatch(table.match, game)) });
  }
  return { ...room, game, tables };
}

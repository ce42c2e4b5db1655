import { refuse } from '../../../shared/text/refuse.ts';
import { requirePairing } from '../../tournaments/results.ts';
import { saveIn, type Reader } from '../history/reading.ts';
import { findRow, readContents } from '../history/stored.ts';
import { saveFileOf } from '../model/save-file.ts';
import type { RoomState } from '../model/state.ts';
import { hasSecrets, tableAt, tableNumberOf } from '../model/tables.ts';
import { requireTournament } from '../tournament/current.ts';

/** The match at a member's table, as a save file. */
export function saveMatch(room: RoomState, member: string, now: number): Promise<string> {
  const table = tableAt(room, tableNumberOf(room, member));
  if (!table.match) refuse('illegal', 'no-match-to-save');
  if (hasSecrets(room, table)) refuse('forbidden', 'save-during-secrets');
  return saveFileOf(room, table.seats, table.match, now);
}

/** A game of the tournament as it ended, by its index. Every member is shown the tournament, and so may have it. */
export async function saveGame(reader: Reader, index: number, now: number): Promise<string> {
  const { room } = reader;
  const { winners, entry } = requirePairing(requireTournament(room), index);
  if (!winners) refuse('illegal', 'game-unfinished');
  const row = entry === undefined ? undefined : await findRow(room.history, entry, reader);
  if (row) return saveIn(await readContents(row, reader));
  const table = room.tables.find(({ game }) => game === index);
  if (table?.match) return saveFileOf(room, table.seats, table.match, now);
  return room.savedGames.get(String(index)) ?? refuse('illegal', 'game-not-kept');
}

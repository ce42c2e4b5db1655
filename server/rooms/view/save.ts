import { refuse } from '../../../shared/text/refuse.ts';
import { requireGame } from '../../tournaments/results.ts';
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

/** A game of the tournament as it ended, by its index. */
export function saveGame(room: RoomState, index: number): string {
  if (!requireGame(requireTournament(room), index).winners) refuse('illegal', 'game-unfinished');
  return room.savedGames.get(String(index)) ?? refuse('illegal', 'game-not-kept');
}

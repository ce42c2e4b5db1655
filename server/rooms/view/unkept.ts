import type { Draft } from '../history/entries.ts';
import { draftOfMatch, draftOfResult } from '../history/matches.ts';
import type { RoomState } from '../model/state.ts';
import { hasEnded, pairingAt, resultOf } from '../tournament/current.ts';
import { draftOfTournament } from '../tournament/entries.ts';

/** The entries that a full history had no space for, while what they are of is still in the room for all to see. */
export async function unkeptIn(room: RoomState, now: number): Promise<Draft[]> {
  const { tables, tournament } = room;
  const drafts = tournament && hasEnded(tournament) && !tournament.entry ? [draftOfTournament(room)] : [];
  for (const table of tables) {
    const result = table.match?.unkept && (table.match.result ?? resultOf(room, pairingAt(room, table)));
    if (result) drafts.push(await draftOfMatch(room, table, draftOfResult(room, result), now));
  }
  return drafts;
}

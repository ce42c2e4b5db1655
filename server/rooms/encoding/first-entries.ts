// Releases 1.0 and 2.0 had no history. What their rooms still hold becomes its first entries.
import type { Result } from '../../../shared/protocol/messages.ts';
import { addOldEntry } from '../history/entries.ts';
import { draftOfResult, enterMatch } from '../history/matches.ts';
import type { RoomState, World } from '../model/state.ts';
import { hasEnded, resultOf } from '../tournament/current.ts';
import { enterGame, enterSavedGame, enterTournament, withoutSavedGame } from '../tournament/entries.ts';

async function enterResult(before: RoomState, result: Result, world: World): Promise<RoomState> {
  const table = before.tables.findIndex(({ match }) => match?.number === result.number);
  const index = before.tournament?.games.findIndex(({ match }) => match === result.number) ?? -1;
  if (index < 0) {
    const draft = draftOfResult(before, result);
    return (
      await (table < 0 ? addOldEntry(before, draft, world) : enterMatch(before, table, draft, world, addOldEntry))
    )[0];
  }
  if (table < 0) return enterSavedGame(before, index, world, addOldEntry);
  return enterGame(withoutSavedGame(before, index), table, world, addOldEntry);
}

export async function withFirstEntries(old: RoomState, world: World): Promise<RoomState> {
  const { scoreboard, tournament } = old;
  const ofTournament = tournament?.games.flatMap((pairing) => resultOf(old, pairing) ?? []) ?? [];
  const results = new Map([...scoreboard.results, ...ofTournament].map((result) => [result.number, result]));
  let room = old;
  for (const result of [...results.values()].sort((one, other) => one.number - other.number)) {
    room = await enterResult(room, result, world);
  }
  return tournament && hasEnded(tournament) ? enterTournament(room, world, addOldEntry) : room;
}

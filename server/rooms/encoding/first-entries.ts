// Releases 1.0 and 2.0 had no history. What their rooms still hold becomes its first entries.
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import { idsIn } from '../../engine/attachments.ts';
import { GameFault } from '../../engine/game.ts';
import { readSaveFile } from '../../engine/saves/save-file.ts';
import { addOldEntry, type Draft } from '../history/entries.ts';
import { draftOfResult, enterMatch, withLastView } from '../history/matches.ts';
import type { RoomState, World } from '../model/state.ts';
import { hasEnded, resultOf } from '../tournament/current.ts';
import { draftOfGame, enterGame, enterTournament, withEntryOfGame } from '../tournament/entries.ts';

/** A game that has left its table is opened from its save file. Any attachments were deleted when it left. */
async function withSave(room: RoomState, draft: Draft, save: string | undefined, world: World): Promise<Draft> {
  if (save === undefined) return draft;
  try {
    const { position, facts, timing } = await readSaveFile(save, world.games);
    const match = { number: draft.heading.number, decision: 0, position, facts, events: [], lastEvent: 0, ...timing };
    return withLastView(room, draft, match, idsIn(position).size > 0 ? undefined : save);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof GameFault)) throw error;
    return { heading: { ...draft.heading, hasSave: true }, contents: { ...draft.contents, save } };
  }
}

async function enterResult(before: RoomState, result: Result, world: World): Promise<RoomState> {
  const table = before.tables.findIndex(({ match }) => match?.number === result.number);
  const index = before.tournament?.games.findIndex(({ match }) => match === result.number) ?? -1;
  const pairing = before.tournament?.games[index];
  if (!pairing) {
    const draft = draftOfResult(before, result);
    return (
      await (table < 0 ? addOldEntry(before, draft, world) : enterMatch(before, table, draft, world, addOldEntry))
    )[0];
  }
  const savedGames = new Map([...before.savedGames].filter(([game]) => game !== String(index)));
  if (table >= 0) return enterGame({ ...before, savedGames }, table, world, addOldEntry);
  const save = before.savedGames.get(String(index));
  const draft = await withSave(before, draftOfGame(before, pairing, result), save, world);
  const [room, entry] = await addOldEntry({ ...before, savedGames }, draft, world);
  return withEntryOfGame(room, index, entry);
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

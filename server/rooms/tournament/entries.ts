// A tournament and its games in the room's history.
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import type { Pairing } from '../../../shared/protocol/tournament.ts';
import { idsIn } from '../../engine/attachments.ts';
import { GameFault } from '../../engine/game.ts';
import { readSaveFile } from '../../engine/saves/save-file.ts';
import { makeCsv } from '../../tournaments/csv.ts';
import { withGame } from '../../tournaments/state.ts';
import { addEntry, removeEntry, reviseEntry, type AddEntry, type Draft } from '../history/entries.ts';
import { draftOfResult, enterMatch, winnersOf, withLastView } from '../history/matches.ts';
import { findPlayer } from '../model/players.ts';
import type { RoomState, World } from '../model/state.ts';
import { tableAt } from '../model/tables.ts';
import { hasEnded, pairingAt, requireTournament, resultOf, viewTournament, withTournament } from './current.ts';

const draftOfGame = (room: RoomState, { ending }: Pairing, result: Result) =>
  draftOfResult(room, result, { partOf: requireTournament(room).number, ending });

const withEntryOfGame = (room: RoomState, index: number, entry: string | undefined) =>
  withTournament(room, (tournament) => withGame(tournament, index, { entry }));

/** Makes an entry of the game at a table, which has its result. */
export async function enterGame(before: RoomState, number: number, world: World, add?: AddEntry): Promise<RoomState> {
  const table = tableAt(before, number);
  const pairing = pairingAt(before, table);
  const result = resultOf(before, pairing);
  if (!pairing || !result || table.game === undefined) return before;
  const [room, entry] = await enterMatch(before, number, draftOfGame(before, pairing, result), world, add);
  return withEntryOfGame(room, table.game, entry);
}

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

export const withoutSavedGame = (room: RoomState, index: number): RoomState => ({
  ...room,
  savedGames: new Map([...room.savedGames].filter(([game]) => game !== String(index))),
});

/** Makes an entry of a game that has its result, and is no longer at a table. */
export async function enterSavedGame(before: RoomState, index: number, world: World, add = addEntry) {
  const pairing = requireTournament(before).games[index];
  const result = resultOf(before, pairing);
  if (!pairing || !result) return before;
  const save = before.savedGames.get(String(index));
  const [room, entry] = await add(
    before,
    await withSave(before, draftOfGame(before, pairing, result), save, world),
    world,
  );
  return entry === undefined ? room : withEntryOfGame(withoutSavedGame(room, index), index, entry);
}

/** A game that is played again loses its entry, and one that is corrected has it revised. */
async function followGame(room: RoomState, old: Pairing, pairing: Pairing, world: World): Promise<RoomState> {
  if (old.entry === undefined) return room;
  const result = resultOf(room, pairing);
  if (!result || pairing.entry !== old.entry) return (await removeEntry(room, old.entry, world))[0];
  const heading = { winners: winnersOf(result), ending: pairing.ending };
  return reviseEntry(room, old.entry, { heading, contents: { result } }, world);
}

export function draftOfTournament(room: RoomState): Draft {
  const state = requireTournament(room);
  const tournament = viewTournament(state, room.game.id);
  const { number, format, game, standings } = tournament;
  return {
    heading: {
      kind: 'tournament',
      game,
      number,
      format,
      players: standings.map(({ player, name }) => ({ player, name, bot: findPlayer(room, player)?.bot })),
      winners: standings.filter(({ place, points }) => place === 1 && points > 0).map(({ player }) => player),
      ending: state.ended && 'unfinished',
    },
    contents: { tournament, results: makeCsv(state), unfinished: Object.fromEntries(room.savedGames) },
  };
}

const withEntry = (room: RoomState, entry?: string) => ({
  ...room,
  tournament: { ...requireTournament(room), entry },
});

export async function enterTournament(before: RoomState, world: World, add = addEntry): Promise<RoomState> {
  return withEntry(...(await add(before, draftOfTournament(before), world)));
}

/** Brings the history into line with a tournament whose games were `earlier`. */
export async function followTournament(earlier: Pairing[], changed: RoomState, world: World): Promise<RoomState> {
  const tournament = requireTournament(changed);
  const { games, entry } = tournament;
  let room = changed;
  for (const [index, old] of earlier.entries()) {
    const pairing = games[index];
    if (!pairing || pairing === old) continue;
    // The host can still give a result to a game that the tournament's end cut short.
    room = await (old.ending === 'unfinished'
      ? enterSavedGame(room, index, world)
      : followGame(room, old, pairing, world));
  }
  if (entry === undefined) return hasEnded(tournament) ? enterTournament(room, world) : room;
  if (!hasEnded(tournament)) return withEntry((await removeEntry(room, entry, world))[0], undefined);
  return games === earlier ? room : reviseEntry(room, entry, draftOfTournament(room), world);
}

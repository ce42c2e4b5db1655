// A finished match as an entry.
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import { stillHeld } from '../../engine/attachments.ts';
import { GameFault } from '../../engine/game.ts';
import type { MatchState } from '../../engine/match/match.ts';
import { viewMatch } from '../../engine/match/view.ts';
import { findPlayer } from '../model/players.ts';
import { saveFileOf } from '../model/save-file.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { firstTable, hasSecrets, tableAt, withMatch } from '../model/tables.ts';
import { peopleHere } from './access.ts';
import { addEntry, removeEntry, type AddEntry, type Draft } from './entries.ts';

export const winnersOf = ({ playerIds, winners }: Result) => playerIds.filter((_, seat) => winners.includes(seat));

/** An entry that has nothing of its match but the result. */
export function draftOfResult(room: RoomState, result: Result, heading?: Partial<Draft['heading']>): Draft {
  const { number, game, playerIds, record } = result;
  const players = playerIds.map((player, seat) => ({
    player,
    name: result.players[seat] ?? '',
    bot: findPlayer(room, player)?.bot,
  }));
  return {
    heading: { kind: 'match', game, number, players, winners: winnersOf(result), ...heading },
    contents: { record, result },
  };
}

/** None while there are secrets, or if a file could not hold the match. That must not keep the match from ending. */
export async function saveIfPossible(room: RoomState, table: Table, now: number): Promise<string | undefined> {
  if (!table.match || hasSecrets(room, table)) return undefined;
  try {
    return await saveFileOf(room, table.seats, table.match, now);
  } catch (error) {
    if (error instanceof Refusal || error instanceof GameFault) return undefined;
    throw error;
  }
}

/** Adds what a watcher sees of a match. An attachment that is not in that view, such as a hidden page, is left out. */
export function withLastView(room: RoomState, draft: Draft, match: MatchState, save: string | undefined): Draft {
  const { view, ...seen } = viewMatch(match, room.game, null, []);
  const attachments = match.attachments && stillHeld(match.attachments, view);
  const count = Object.keys(attachments ?? {}).length;
  const still = { waiting: [], events: [], extraMoves: undefined, hostMoves: undefined, deadline: undefined };
  return {
    heading: {
      ...draft.heading,
      attachments: count || undefined,
      hinted: match.hints?.some((taken) => taken > 0) || undefined,
      hasSave: save === undefined ? undefined : true,
    },
    contents: { ...draft.contents, view, match: { ...seen, ...still, request: undefined }, save },
    attachments,
  };
}

export async function draftOfMatch(room: RoomState, table: Table, draft: Draft, now: number): Promise<Draft> {
  return table.match ? withLastView(room, draft, table.match, await saveIfPossible(room, table, now)) : draft;
}

/** Makes an entry of the match at a table, or marks the match as `unkept`. `draft` has its result. */
export async function enterMatch(
  before: RoomState,
  number: number,
  draft: Draft,
  world: World,
  add: AddEntry = addEntry,
): Promise<[RoomState, id?: string]> {
  const table = tableAt(before, number);
  const { match } = table;
  if (!match) return [before];
  const whole = await draftOfMatch(before, table, draft, world.now);
  const [room, entry] = await add(before, whole, world);
  if (entry === undefined) return [withMatch(room, number, { ...match, unkept: true })];
  const kept = whole.attachments;
  const attachments = kept && Object.fromEntries(Object.entries(match.attachments ?? {}).filter(([id]) => !kept[id]));
  const handedOver = kept && { keptAt: room.seq, keptFor: peopleHere(before) };
  return [withMatch(room, number, { ...match, entry, attachments, kept, ...handedOver }), entry];
}

/** The match has its attachments again, as far as its position still holds them. */
async function withdrawEntry(before: RoomState, match: MatchState, world: World): Promise<RoomState> {
  const { entry, kept, keptAt, keptFor, unkept, ...rest } = match;
  const [room] = entry === undefined ? [before] : await removeEntry(before, entry, world);
  const attachments = kept ? stillHeld({ ...match.attachments, ...kept }, match.position) : match.attachments;
  return withMatch(room, 0, { ...rest, attachments });
}

/** Whether a match's result has been entered or withdrawn, and its history has yet to follow. */
export const isOutOfStep = ({ match }: Table) =>
  match !== null && !match.unscored && (match.result !== undefined) !== (match.entry !== undefined || !!match.unkept);

/** Enters the match that has just finished in an ordinary room, or takes back one whose finish has been undone. */
export async function followResult(room: RoomState, world: World): Promise<RoomState> {
  const { match } = firstTable(room);
  if (!match) return room;
  if (!match.result) return withdrawEntry(room, match, world);
  return (await enterMatch(room, 0, draftOfResult(room, match.result), world))[0];
}

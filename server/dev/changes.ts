// The changes that `parlour dev` makes to a room, and that no member could.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../shared/protocol/errors.ts';
import { stillHeld } from '../engine/attachments.ts';
import { GameFault, type InstalledGame } from '../engine/game.ts';
import { withEvents } from '../engine/match/events.ts';
import type { MatchState } from '../engine/match/match.ts';
import type { RoomState, World } from '../rooms/model/state.ts';
import { beginMatch, firstTable, turnOf, withMatch, withOneTable } from '../rooms/model/tables.ts';
import type { RecordedStep } from './recorder.ts';

/** Nothing if the game refuses or fails. */
export async function attempt<Value>(ask: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await ask();
  } catch (error) {
    if (error instanceof Refusal || error instanceof GameFault) return undefined;
    throw error;
  }
}

/** Those of the options that the game still takes, with its defaults for the rest. */
export async function optionsUnder(game: InstalledGame, room: Pick<RoomState, 'game' | 'options'>) {
  const defaults: Record<string, unknown> = room.game.defaultOptions;
  let options = game.defaultOptions;
  for (const [name, value] of Object.entries(room.options)) {
    if (isDeepStrictEqual(value, defaults[name])) continue;
    options = (await attempt(() => game.runner.readOptions({ ...options, [name]: value }))) ?? options;
  }
  return options;
}

export const canGoOn = ({ game, tables }: RoomState, { id, seats: { min, max } }: InstalledGame) =>
  game.id === id && tables.every(({ seats, match }) => seats.length <= max && (!match || seats.length >= min));

/**
 * The room under a new edition of its game. A match that the edition cannot show is left as it was. A decision is kept
 * if its moves are the same, unless `asksAfresh`: a new one makes a timer or a bot that had failed try again.
 */
export async function withEdition(before: RoomState, game: InstalledGame, world: World, asksAfresh: boolean) {
  let room: RoomState = { ...before, game, options: await optionsUnder(game, before) };
  if (!canGoOn(before, game))
    return withOneTable({ ...room, tournament: null }, firstTable(room).seats.slice(0, game.seats.max));
  for (const [number, { match }] of before.tables.entries()) {
    const opened = match && (await attempt(() => game.runner.open(match.position)));
    if (!opened) continue;
    const isSame = !asksAfresh && isDeepStrictEqual(opened.facts.waiting, match.facts.waiting);
    const decision = isSame ? match.decision : turnOf(room, world).nextDecision;
    room = withMatch(room, number, { ...match, ...opened, decision, edition: game.edition });
  }
  return room;
}

/** Puts the last of these steps on the table, as a new match so that every screen is drawn afresh. */
export async function withSteps(before: RoomState, steps: RecordedStep[], world: World): Promise<RoomState> {
  const last = steps.at(-1);
  const room = await beginMatch(withOneTable(before, firstTable(before).seats), 0, world, last);
  const begun = firstTable(room).match as MatchState;
  const match = steps.reduce((sofar, { events = [] }) => withEvents(sofar, events), begun);

  // The store has dropped the attachments that later steps let go of.
  const texts = steps.flatMap(({ attached = {} }) => Object.entries(attached));
  if (texts.length === 0) return withMatch(room, 0, match);
  const sizes = Object.fromEntries(texts.map(([id, text]) => [id, Buffer.byteLength(text)]));
  const attachments = stillHeld(sizes, match.position);
  for (const [id, text] of texts) if (id in attachments) world.attachments.write(id, text);
  return withMatch(room, 0, { ...match, attachments });
}

/** Stops the match's timer, or starts it afresh. A stopped match has facts that are a copy of the step's, with no limit. */
export function withTimer(room: RoomState, step: RecordedStep, runs: boolean): RoomState {
  const { match } = firstTable(room);
  const isHeld = match?.facts !== step.facts;
  if (!match || (runs ? !isHeld : isHeld || match.deadline === undefined)) return room;
  return withMatch(room, 0, {
    ...match,
    facts: runs ? step.facts : { ...step.facts, timeLimit: undefined, untimed: true },
  });
}

import { refuse } from '../../../shared/text/refuse.ts';
import type { Described } from '../../engine/step.ts';
import { fullClocks } from '../../engine/match/clocks.ts';
import { highestEvent } from '../../engine/match/events.ts';
import type { MatchState, Turn } from '../../engine/match/match.ts';
import { asNewGame, findMember, requireMember } from './members.ts';
import type { RoomState, SeatState, Table, World } from './state.ts';

/** The number of the table at which a member plays or watches. */
export const tableNumberOf = (room: RoomState, member: string) => findMember(room, member)?.table ?? 0;

export const tableAt = (room: RoomState, number: number): Table =>
  room.tables[number] ?? refuse('illegal', 'no-such-table');

/** The one table of an ordinary room. */
export const firstTable = (room: RoomState) => tableAt(room, 0);

export const outcomeAt = ({ match }: Table) => match && match.facts.outcome;
export const isRunning = (table: Table) => table.match !== null && !outcomeAt(table);
export const isPlaying = (room: RoomState) => room.tables.some(isRunning);

/** Whether what one seat knows has to be kept from the others just now. */
export const hasSecrets = (room: RoomState, table: Table) => !room.game.open && isRunning(table);

export function requireNotPlaying(room: RoomState): void {
  if (isPlaying(room)) refuse('illegal', 'match-under-way');
}

/** A decision is numbered after the commit that opens it, unless one commit has opened several. */
export const turnOf = (room: RoomState, { dice, attachments, now, sentAt }: World): Turn => ({
  game: room.game,
  room: room.code,
  dice,
  keep: attachments.write,
  now: room.pausedAt ?? sentAt ?? now,
  nextDecision: Math.max(room.seq, room.lastDecision) + 1,
});

export const withTable = (room: RoomState, number: number, table: Table): RoomState => ({
  ...room,
  tables: room.tables.with(number, table),
  lastDecision: Math.max(room.lastDecision, table.match?.decision ?? 0),
});

export const withMatch = (room: RoomState, number: number, match: MatchState) =>
  withTable(room, number, { ...tableAt(room, number), match });

/** The highest numbers of matches and events so far, at any table. */
export function countSoFar({ counted, tables }: RoomState): RoomState['counted'] {
  const matches = tables.flatMap(({ match }) => match ?? []);
  return {
    matches: Math.max(counted.matches, ...matches.map(({ number }) => number)),
    events: Math.max(counted.events, ...matches.map(highestEvent)),
  };
}

/** Puts every match away, since a match knows its players by seat, and brings everyone to one table. */
export function withOneTable(room: RoomState, seats: SeatState[]): RoomState {
  const isSpread = room.members.some(({ table }) => table !== undefined);
  const members = isSpread ? room.members.map(({ table, ...member }) => member) : room.members;
  return { ...room, members, counted: countSoFar(room), tables: [{ seats, match: null }] };
}

/** Starts a match at a table that has none, from `saved` or from the game's beginning. */
export async function beginMatch(room: RoomState, number: number, world: World, saved?: Described): Promise<RoomState> {
  const { game, dice, nextDecision: decision } = turnOf(room, world);
  const [seats, { min }] = [tableAt(room, number).seats.length, game.seats];
  if (seats < min) refuse('illegal', 'too-few-players', { game, least: min });
  const hostName = requireMember(room, room.host).name;
  const setup = { seats, options: room.options, hostName, phrases: game.phrases && room.phrases[game.id] };
  const { position, facts } = saved ?? (await game.runner.setUp(setup, dice));
  const { matches, events } = countSoFar(room);
  const { clock } = room.settings;
  // The TVs go back to the game.
  const history = room.history.shown ? { ...room.history, shown: undefined } : room.history;
  return withMatch({ ...(room.tournament ? room : asNewGame(room)), history }, number, {
    number: matches + 1,
    decision,
    edition: game.edition,
    position,
    facts,
    events: [],
    lastEvent: events,
    ...(clock && game.clock && fullClocks(clock, seats)),
    ...(room.tournament && { unscored: true }),
  });
}

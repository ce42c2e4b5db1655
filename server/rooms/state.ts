import { refuse } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games/catalog.ts';
import type { Options } from '../../shared/games/index.ts';
import type { IntentOf, Intent } from '../../shared/intents.ts';
import type { Chat, Result, Standing } from '../../shared/messages.ts';
import type { Member, Seat, Settings } from '../../shared/room.ts';
import type { Dice } from '../games/game.ts';
import { gameOf } from '../games/index.ts';
import type { Json } from '../json.ts';
import type { MatchState, Turn } from '../match/match.ts';

/** Each member's accepted intents, oldest first, as ` TAG:SEQ`: a tag for the id, and the `seq` of the answer. */
export type Receipts = [member: string, receipts: string][];

/** A room, never changed in place: a field that is still the same object need not be stored again. */
export interface RoomState {
  code: string;
  seq: number;
  expiresAt: number;
  match: MatchState | null;
  /** The receipts of the latest senders, who are mostly the players. They are stored with the match. */
  moveReceipts: Receipts;
  receipts: Receipts;

  game: GameId;
  options: Options;
  settings: Settings;
  host: string;
  /** Lost the host's role by being offline, and gets it back on returning. */
  awayHost?: string;
  members: Omit<Member, 'online'>[];
  seats: Seat[];
  /** Members in the order that they last sat down or stood up. */
  seniority: string[];
  /** Where the numbers of matches and events go on from while there is no match. */
  counted: { matches: number; events: number };
  /** Someone has connected, so the room is kept for long. */
  entered: boolean;

  /** By member, the hash of each device's token. */
  tokens: Record<string, string[]>;
  passes: { member: string; hash: string; expiresAt: number }[];
  chat: Chat[];
  /** `latest` is the number of the match that the last result is of, while that can be undone. */
  scoreboard: { standings: Standing[]; results: Json<Result>[]; latest?: number };
}

/** `{ ...room }` for the path of a move. V8 gives every spread a new shape, which makes it and its readers slow. */
export const copyRoom = (room: RoomState): RoomState =>
  ({
    code: room.code,
    seq: room.seq,
    expiresAt: room.expiresAt,
    match: room.match,
    moveReceipts: room.moveReceipts,
    receipts: room.receipts,
    game: room.game,
    options: room.options,
    settings: room.settings,
    host: room.host,
    awayHost: room.awayHost,
    members: room.members,
    seats: room.seats,
    seniority: room.seniority,
    counted: room.counted,
    entered: room.entered,
    tokens: room.tokens,
    passes: room.passes,
    chat: room.chat,
    scoreboard: room.scoreboard,
  }) satisfies Record<keyof RoomState, unknown>;

/** Whether members see the same, apart from the match and who is online. */
export const isSameTable = (a: RoomState, b: RoomState) =>
  a.game === b.game &&
  a.options === b.options &&
  a.settings === b.settings &&
  a.host === b.host &&
  a.members === b.members &&
  a.seats === b.seats;

/** Whether no more differs than a move can change before the match's end. Written out, like `copyRoom`. */
export const isSameButForMove = (a: RoomState, b: RoomState) =>
  isSameTable(a, b) &&
  a.receipts === b.receipts &&
  a.awayHost === b.awayHost &&
  a.seniority === b.seniority &&
  a.counted === b.counted &&
  a.entered === b.entered &&
  a.tokens === b.tokens &&
  a.passes === b.passes &&
  a.chat === b.chat &&
  a.scoreboard === b.scoreboard;

export function withMatch(before: RoomState, match: MatchState): RoomState {
  const room = copyRoom(before);
  room.match = match;
  return room;
}

/** All that a room's rules know of the world. */
export interface World {
  now: number;
  dice: Dice;
  isOnline: (member: string) => boolean;
}

/** Gives the room after a change, or the same room for none, or refuses. */
export type Change = (room: RoomState, world: World) => RoomState;

export type Handler<Type extends Intent['type']> = (
  room: RoomState,
  sender: string,
  intent: IntentOf<Type>,
  world: World,
) => RoomState;
export type Handlers<Type extends Intent['type']> = { [Each in Type]: Handler<Each> };

/** A decision is named after the commit that opens it, so no number is used twice. */
export const turnOf = (room: RoomState, { dice }: World): Turn => ({
  game: gameOf(room.game),
  dice,
  nextDecision: room.seq + 1,
});

export const outcomeOf = ({ game, match }: RoomState) => match && gameOf(game).outcome(match.state);
export const isPlaying = (room: RoomState) => room.match !== null && !outcomeOf(room);
export const findMember = (room: RoomState, id: string) => room.members.find((member) => member.id === id);

const lastEventOf = ({ match, counted }: RoomState) => match?.lastEvent ?? counted.events;
const lastChatOf = ({ chat }: RoomState) => chat.at(-1)?.n ?? 0;

/** Whether `room` cannot have followed from `before`, as after a restore. */
export const wentBack = (room: RoomState, before: RoomState) =>
  room.seq <= before.seq || lastEventOf(room) < lastEventOf(before) || lastChatOf(room) < lastChatOf(before);

export function requireMember(room: RoomState, id: string): RoomState['members'][number] {
  return findMember(room, id) ?? refuse('illegal', 'That person is not in the room.');
}

export function requireHost(room: RoomState, sender: string): void {
  if (room.host !== sender) refuse('forbidden', 'Only the host can do that.');
}

export function requireNotPlaying(room: RoomState): void {
  if (isPlaying(room)) refuse('illegal', 'That has to wait until the match is over, or the host ends it.');
}

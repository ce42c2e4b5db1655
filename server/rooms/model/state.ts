import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Options } from '../../../shared/games/index.ts';
import type { Chat, Scoreboard, Standing } from '../../../shared/protocol/messages.ts';
import type { Subscription } from '../../../shared/protocol/push.ts';
import type { Member, Player, Settings } from '../../../shared/protocol/room.ts';
import type { TournamentSettings } from '../../../shared/protocol/tournament.ts';
import type { Dice, Phrases } from '../../engine/definition.ts';
import type { Games, InstalledGame } from '../../engine/game.ts';
import type { MatchState, StoredMatch } from '../../engine/match/match.ts';
import type { TournamentState } from '../../tournaments/state.ts';
import type { HistoryState } from './history.ts';

/** Raise it with any change to a released form of `RoomState`, and migrate the older ones in `encoding/`. */
export const FORMAT = 3;

export interface SeatState {
  player: string;
  /** The players who may take it back, in the order that they lost it. */
  keptFor?: string[];
}

export interface Table<Match = MatchState> {
  seats: SeatState[];
  match: Match | null;
  /** In a tournament, the index of its game. */
  game?: number;
}

export interface RoomTournament extends TournamentState {
  number: number;
  settings: TournamentSettings;
  nextRoundAt?: number;
  /** The table that the host has put on the TVs. */
  shownTable?: number;
  /** The players who had seats before it, and get them back. */
  lobby: string[];
  /** Its entry in the history, once it is over. */
  entry?: string;
}

export interface MemberState extends Omit<Member, 'online'> {
  /** Where they play or watch, if not at the first table. */
  table?: number;
}

export interface Token {
  hash: string;
  /** The room's `seq` when it was issued. */
  seq: number;
  push?: Subscription;
}

/** An intent that was accepted: a tag for its id, and the `seq` of its answer. */
export type Receipt = [tag: string, seq: number];

interface Pass {
  /** Without one it is the operator's, for whoever is the host. */
  member?: string;
  hash: string;
  /** By the calendar. */
  expiresAt: number;
}

/** A message in a channel of a game. */
export interface PrivateMessage {
  chat: Chat;
  /** The number of the match. */
  match: number;
  /** The players who were in the channel. */
  to: string[];
  /** The number of the last message to everyone before it. */
  follows: number;
}

/** A room, never changed in place. What is still the same object is neither stored nor sent again. */
export interface RoomState {
  code: string;
  seq: number;
  expiresAt: number;
  /** When, by the calendar, someone last played, spoke, came or left. Looking in does not count. */
  changedAt?: number;
  /** What the store holds it as. */
  format: number;

  game: InstalledGame;
  options: Options;
  settings: Settings;
  host: string;
  /** The host by right. `host` is another member while someone stands in for them. */
  owner: string;
  members: MemberState[];
  players: Player[];
  /** By member: when, by the calendar, they were last known to be here. */
  seenAt: Record<string, number>;
  /** Those who have made way. Only `past.ts` reads and writes it. */
  past: string;
  /** The last match or tournament was started by a stranger who was standing in. */
  begunByStranger?: true;
  /** The people with a seat, longest seated first. */
  seated: string[];
  /** The people without one, longest waiting first. */
  queue: string[];
  /** At least one. */
  tables: Table[];
  tournament: RoomTournament | null;
  /** By index, the save files of the games that the tournament's early end cut short. */
  savedGames: ReadonlyMap<string, string>;

  /** The highest numbers of the matches that have been put away, and of their events. */
  counted: { matches: number; events: number };
  lastDecision: number;
  /** Someone has connected, so the room is kept for long. */
  entered: boolean;
  /** Two people have finished a match together, so it is kept for longer still. */
  lasting?: true;
  /** When the last member went offline, if that stopped a timer. */
  pausedAt?: number;
  /** After an outage, timers wait until then for people who are not back yet. */
  graceUntil?: number;
  /** Noted now and then during a long turn. After a crash, the time since then is given back. */
  timersRanUntil?: number;

  /** By member, one for each device. */
  tokens: Record<string, Token[]>;
  passes: Pass[];
  /** By member, oldest first. */
  receipts: ReadonlyMap<string, Receipt[]>;
  /** By game, the host's own list. */
  phrases: Partial<Record<string, Phrases>>;
  chat: Chat[];
  /** Apart from `chat`, whose numbers and length would tell of it. */
  privateChat: PrivateMessage[];
  scoreboard: Scoreboard;
  /** The rows that the scoreboard has no place for. Each goes back when its player finishes a match. */
  olderStandings: Standing[];
  history: HistoryState;
}

/** A room as it is read from the store, before its game has been asked anything. */
export interface StoredState extends Omit<RoomState, 'game' | 'tables'> {
  game: GameId;
  tables: Table<StoredMatch>[];
}

export interface AttachmentReader {
  read(id: string): Promise<string | undefined>;
}

/** The large texts that are stored beside a room: its matches' attachments, and its history. */
export interface RoomAttachments extends AttachmentReader {
  /** It is stored with the change under way. Empty text deletes. */
  write: (id: string, text: string) => void;
  /** Whether the server takes this much more history. */
  hasSpaceFor(bytes: number): Promise<boolean>;
}

/** All that a room's rules know of the world. */
export interface World {
  /** By the steady clock, for deadlines and lifetimes. */
  now: number;
  /** For an intent: when it arrived, less the delays that its sender is forgiven. Clocks are charged up to then. */
  sentAt?: number;
  /** By the calendar, for what people read as a day or an age. */
  date: number;
  dice: Dice;
  games: Games;
  attachments: RoomAttachments;
  isOnline: (member: string) => boolean;
}

/** Gives the room after a change, or the same room for none, or refuses. It takes time only if a plug-in is asked. */
export type Change = (room: RoomState, world: World) => RoomState | Promise<RoomState>;

/** The fields that are not the same value or object in both. */
export function changedFields<Value extends object>(before: Value, after: Value): (keyof Value)[] {
  const fields: (keyof Value)[] = [];
  for (const field in before) if (before[field] !== after[field]) fields.push(field);
  for (const field in after) if (!(field in before) && after[field] !== undefined) fields.push(field);
  return fields;
}

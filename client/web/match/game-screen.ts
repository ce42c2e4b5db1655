import type { ComponentType } from 'preact';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Bot, Move, View } from '../../../shared/games/index.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Match, NumberedEvent, Room } from '../../../shared/protocol/room.ts';
import type { Api } from '../../connection/api.ts';
import type { Sound } from '../device/sounds.ts';
import type { Timing } from './clock.tsx';
import type { Seating } from './playback.ts';

/** Resolves with whether the intent was accepted. A refusal has been shown to the player by then. */
export type Send = (intent: IntentBody) => Promise<boolean>;

export type MoveIntent = Extract<IntentBody, { type: 'move' }>;

/**
 * The page plays unseen events one at a time. Meanwhile `match` stays as it was before them and `playing` is the one
 * to animate, so nothing gives a result away; after the last, `match` becomes the present.
 */
export interface TableProps<G extends GameId> {
  room: Room<G>;
  match: Match<G>;
  playing: NumberedEvent<G> | undefined;
  /** Events that have been played but that `match` does not show yet. */
  played: NumberedEvent<G>[];
  /** Who sat where when an event happened, for its caption. */
  seatingAt: (event: { n: number }) => Seating;
  /** The seats that this device holds. */
  mySeats: number[];
  /** From a tap until its animation ends, while anything is playing, and on a TV. */
  locked: boolean;
  /** In a timed match. It does not wait for animations, since the server's clocks do not. */
  timing: Timing | undefined;
  serverTime: () => number;
  allows: { hints: boolean; takebacks: boolean };
  /** A move that was picked and waits to be confirmed, for the table to mark. */
  held: Move<G> | undefined;
  isHost: boolean;
  tv: boolean;
  send: Send;
  /** For what the player did not ask for: it locks nothing, and rejects with a refusal instead of showing it. */
  submit: (intent: IntentBody) => Promise<void>;
  /** The value behind an id in the view. */
  attachment: (id: string) => Promise<unknown>;
  sound: (sound: Sound) => void;
  api: Api;
}

export type ReadingProps<G extends GameId> = Pick<TableProps<G>, 'room' | 'match' | 'mySeats' | 'seatingAt' | 'tv'>;

/** What a device that reads aloud says. */
export interface Reading {
  /** The lines are read each time that this changes. */
  moment: string | number;
  lines: string[];
}

export interface BotPickerProps<G extends GameId> {
  /** With this, the player also chooses a side, and it is the one offered first. */
  mySeat?: number;
  onPick: (bot: Bot<G>, mySeat?: number) => void;
}

/** A drawing that a finished match left behind. */
export interface Artwork {
  /** Of its attachment. */
  id: string;
  seat: number;
  /** What was to be drawn. */
  caption?: string;
  /** What someone else took it for. */
  guess?: { seat: number; text: string };
  stars: number;
}

export interface ArtworkProps {
  id: string;
  label: string;
  fetch: TableProps<GameId>['attachment'];
}

/** What a game gives to the room's album. Both components draw a square. */
export interface AlbumPart<G extends GameId> {
  artworksIn(view: View<G>): Artwork[];
  /** Light enough for a page to hold hundreds. */
  Small: ComponentType<ArtworkProps>;
  Large: ComponentType<ArtworkProps>;
}

/** What the page needs of a game, loaded on demand. */
export interface GameScreen<G extends GameId> {
  /** Fills the box that it is given, a size container, without scrolling: the players, the game and its controls. */
  Table: ComponentType<TableProps<G>>;
  HowToPlay: ComponentType;
  /** A finished match as a page to read in the history. Without it, the history shows the review or else the table. */
  Story?: ComponentType<{ room: Room<G>; view: View<G> }>;
  album?: AlbumPart<G>;
  /** How long an event takes to show, at full motion. */
  duration(event: NumberedEvent<G>, isTimed: boolean): number;
  /** A sentence for screen readers, spoken once the event has been shown. The page words the events of any game. */
  describe(event: NumberedEvent<G>, room: Room<G>): string | undefined;
  /** What a device that confirms moves asks, such as "Column 4?". Without it, the move is sent at once. */
  askToConfirm?(move: Move<G>, match: Match<G>, room: Room<G>): string | undefined;
  /** Without this, the page reads whose turn it is. It adds the result by itself. */
  readAloud?(props: ReadingProps<G>): Reading;
  /** In place of whose turn it is. */
  status?(room: Room<G>, match: Match<G>): string | undefined;
  /** The headline of the result, where "Ann wins" or "Draw" will not do. */
  verdict?(room: Room<G>, match: Match<G>): string | undefined;
  /** What the chat calls one of the game's channels. */
  channelName?(channel: string): string | undefined;
  /** The table itself shows that time is up, so the page names nobody for it. */
  showsTimeUp?: boolean;
  /** Asks which bot to seat, in games with more than one. */
  BotPicker?: ComponentType<BotPickerProps<G>>;
  /** The host's choices in the lobby. */
  Options?: ComponentType<{ room: Room<G>; isHost: boolean; send: Send }>;
}

// Published as part of `parlour/game`, so nothing here may change its meaning.

export type Sound =
  'tap' | 'drop' | 'tick' | 'gain' | 'lose' | 'hit' | 'roll' | 'turn' | 'hurry' | 'win' | 'defeat' | 'dusk' | 'dawn';

export interface AnyEvent {
  type: string;
  [field: string]: unknown;
}

/** What a screen needs to write in the page's language. */
export interface Wording {
  /** The page's language, as a tag such as `pt-BR`. A change of it brings a new element. */
  language: string;
  /** A text in that language if the game's `messages` have it, or else as it is. `values` fill in its `{braces}`. */
  say: (text: string, values?: Record<string, string | number>) => string;
}

/** The match as one device sees it. */
export interface Scene<View = unknown, Event = AnyEvent> extends Wording {
  view: View;
  /** Names, by seat. They are people's own text, so never put them in HTML. */
  players: string[];
  /** A seat's name, or several as "Ann, Bob and Cy", marked so that it cannot reorder the sentence around it. */
  nameOf: (seats: number | number[]) => string;
  /** The seats that are waited for. */
  waiting: number[];
  /** The last few, oldest first. `n` rises with each. */
  events: (Event & { n: number })[];
  outcome: { winners: number[] } | null;
}

/** What a game's own screen is handed. */
export interface Table<View = unknown, Move = { type: string }, Event = AnyEvent> extends Scene<View, Event> {
  /** The seat whose moves are on offer. Null for watchers and TVs. */
  seat: number | null;
  /** All that is on offer here: the seat's moves and extra moves or a watcher's, and the host's. */
  moves: Move[];
  /** A watcher's own move that stands, by the game's `audience.chosen`. */
  audienceChoice: Move | undefined;
  /** The event on show for its `duration`. Meanwhile the rest stays as it was before it, to give nothing away. */
  playing: (Event & { n: number }) | undefined;
  isHost: boolean;
  tv: boolean;
  /** Resolves with whether the move was accepted. The player has been shown a refusal by then. */
  move: (move: Move) => Promise<boolean>;
  /** For a move that the player did not ask for, such as a draft. It holds up no other, and a refusal is not shown. */
  moveQuietly: (move: Move) => Promise<boolean>;
  /** Silent on a muted device. */
  sound: (sound: Sound) => void;
  attachment: (id: string) => Promise<unknown>;
  /** The match ended before this person came, so `attachment` would be refused. */
  attachmentsPrivate: boolean;
}

/** A game's `screen` as one function. It is called at every change, with one element for the whole match. */
export type Screen<View = unknown, Move = { type: string }> = (element: HTMLElement, table: Table<View, Move>) => void;

// What the author of a game writes. Published as `parlour/game`, so nothing here may change its meaning.
import type { Grid } from '../../shared/games/grid.ts';

/** A whole number from 0 up to but not including `sides`, each equally likely. */
export type Dice = (sides: number) => number;

/** JSON Schema, of any draft from 4 to 2020-12. */
export type JsonSchema = Record<string, unknown>;

/** A move or an event: a JSON object with a `type`. */
export interface Typed {
  type: string;
  [field: string]: unknown;
}

export interface Step<State, Event = Typed> {
  state: State;
  /** An event with `to` is sent only to those seats. The room numbers each in its field `n`. */
  events?: (Event & { to?: number[] })[];
  /**
   * Whether moves that are on their way stay valid, and the time limit runs on. By default they do after an extra move
   * or a watcher's that changes nobody's turn, and while `waiting` is a non-empty part of what it was, without the mover.
   */
  sameDecision?: boolean;
  /** The time limit starts afresh although the decision is the same, as after each bid of an auction. */
  restartTimer?: boolean;
}

/** The list that a room's host has given a game. With `only`, the game adds its own only if there are too few. */
export interface Phrases {
  list: string[];
  only: boolean;
}

/** What a bot is asked. It sees what a person in its seat would. */
export interface BotTurn<View, Move, Bot = { kind: string }> {
  view: View;
  seat: number;
  moves: Move[];
  dice: Dice;
  /** As the host added it. */
  bot: Bot;
}

/** A line of a save file that is not blank, with its spaces tidied. */
export interface SaveLine {
  /** From 1, for messages. */
  number: number;
  /** What stands before the first colon, in lower case; empty on a line without one. */
  key: string;
  /** The rest, in its own case. */
  value: string;
}

/** A game's part of a save file: everything but the version, the game's name, the players and the clocks. */
export interface SaveFormat<State> {
  write(state: State): string[];
  /** Gives a state that play could have reached, or throws an error that says why not. */
  read(lines: SaveLine[], seats: number): State;
}

/** A game's rules, as pure functions. `State` is plain JSON and is never changed in place. */
export interface GameDefinition<
  State = unknown,
  Move extends { type: string } = Typed,
  View = unknown,
  Event extends { type: string } = Typed,
  Options = Record<string, unknown>,
  Bot extends { kind: string } = { kind: string },
> {
  id: string;
  title: string;
  seats: { min: number; max: number };
  setup(table: { seats: number; options: Options; hostName: string; phrases?: Phrases; dice: Dice }): State;
  /** Who has to move, with the moves on offer to each. Empty once the game is over. */
  waiting(state: State): { seat: number; moves: Move[] }[];
  /** Only ever called with a move that is on offer to the seat. */
  play(state: State, seat: number, move: Move, dice: Dice): Step<State, Event>;
  outcome(state: State): { winners: number[] } | null;
  /** All that a seat is shown. `seat` is null for watchers and TVs. */
  view(state: State, seat: number | null): View;

  /** The game has no secrets: it can be saved at any time, and one device can hold several seats. */
  open?: boolean;
  /** The players of a table win or lose together. */
  cooperative?: boolean;
  /** The better player tends to win, so a room rates its players. Not for a game of luck, or a co-operative one. */
  skill?: boolean;
  /** Nobody is told which other seats are waited for. */
  hideWaiting?: boolean;
  /** An object's schema. The lobby makes a form of it, and `setup` gets the result with its defaults filled in. */
  options?: JsonSchema;
  /** The host may give the room a list of phrases, each up to this long. Only `setup` is handed it. */
  phrases?: { maxLength: number };

  /**
   * By type, for moves that are too many to list. An offer such as `{type: 'write'}` then stands for every move that
   * has the offer's fields and fits the schema. The checks play the schema's `examples`. Needs `timeOut` and `resign`.
   */
  moveSchemas?: Record<string, JsonSchema>;
  /**
   * Fields of such moves that are too large for the state. `play` finds an id in the field, as a string. The value is
   * kept while the state holds that id, and a member can fetch it while their view does.
   */
  attachments?: string[];
  /** A sentence on why a move cannot be played. It words the refusal of a listed move, and can refuse a checked one. */
  whyNot?(state: State, seat: number, move: Move): string | { message: string } | undefined;
  /** Moves on offer to a seat that nobody waits for it to make. They go to `play`. */
  extraMoves?(state: State, seat: number): Move[];
  /** Moves on offer to the room's host, who may have a seat or none, so they must give no secret away. */
  host?: {
    moves(state: State): Move[];
    play(state: State, move: Move, dice: Dice): Step<State, Event>;
  };
  /** Moves on offer to each watcher: someone in the room who has no seat at this table. Nobody waits for them. */
  audience?: {
    moves(state: State): Move[];
    /** `watcher` is an id that stays the same for one person. */
    play(state: State, watcher: string, move: Move, dice: Dice): Step<State, Event>;
    /** By watcher, the move that stands, such as a ballot. Each is sent only their own. */
    chosen?(state: State): Record<string, Move>;
  };
  /**
   * By name, the seats that share a private chat just now. The name `room` lists those that may talk to everyone, which
   * is all of them by default. Not for an `open` game.
   */
  channels?(state: State): Record<string, number[]>;

  /** For a question that several seats answer. The host can close it, and it closes once all who are online have. */
  votes?: {
    hasBallot(state: State): boolean;
    /** The moves that a seat which has voted may change its ballot to. They go to `play`. */
    replace?(state: State, seat: number): Move[] | undefined;
    /** Decides by the ballots cast so far. */
    close(state: State, dice: Dice): Step<State, Event>;
  };

  /** Undo and redo, for an `open` game. A step that used the dice cannot be taken back. */
  takebacks?: boolean;
  /** Where the state remembers its own past: the nearest earlier or later state that is up to one of `seats`. */
  rewind?(state: State, direction: 'undo' | 'redo', seats: number[]): State | undefined;
  /** The room's clock applies. For a game that waits for one seat at a time. */
  clock?: boolean;
  /**
   * Seconds for the decision that this state opens, in place of the room's turn timer. Null leaves it to that, and
   * `'none'` has no timer at all.
   */
  timeLimit?(state: State): number | 'none' | null;
  /** Keeps seats that are offline from holding up the rest. */
  absence?: {
    /**
     * A name for the phase that the state is in, such as `round 2`. A seat that has been online at any moment of it is
     * waited for until time is up, or for two minutes if there is no timer. With null, no seat that is offline is.
     */
    phase(state: State): string | null;
    /** Goes on without the waiting seats, once none of them is waited for and each has been offline for ten seconds. */
    skip(state: State, dice: Dice): Step<State, Event>;
  };
  /** Acts for the waiting seats when time is up. By default each plays a random move. */
  timeOut?(state: State, dice: Dice): Step<State, Event>;
  /** Takes a seat out for good, whether or not it is to move. By default it plays random moves and cannot win. */
  resign?(state: State, seat: number, dice: Dice): Step<State, Event>;

  /** By kind. */
  bots?: Record<string, (turn: BotTurn<View, Move, Bot>) => Move>;
  /** By type, the milliseconds that an event takes to show, if over 900. A bot waits that long before it moves. */
  eventMs?: Record<string, number>;
  /** False takes away the bot `random`, which a game has unless it has `moveSchemas`. */
  randomBot?: boolean;

  /** Answers `POST /api/games/ID/analysis`, whose body is the question. What it throws is the refusal. */
  analysis?: {
    answer(question: unknown): object;
  };

  /** A line for the home page. */
  description?: string;
  /** About how long a match takes. */
  minutes?: number;
  /** How to play, a paragraph each. */
  rules?: string[];
  /** By type, with fields in braces: `Play the {card}`. A field named `seat`, or ending in `Seat`, shows as a name. */
  moveLabels?: Record<string, string>;
  eventLabels?: Record<string, string>;
  /** How moves name the cells of the generic screen's board. By default that is found by playing a few. */
  gridLayout?: Grid;
  /** By language tag, translations of the game's texts: `{de: {'Play the {card}': '{card} ausspielen'}}`. */
  messages?: Record<string, Record<string, string>>;
  /** An ES module that draws the game in a browser, as a path from the game's own file. */
  screen?: string;
  /** A picture for the home page and the list of games, as such a path. It is fitted into a box of 4 by 3. */
  cover?: string;

  /** A notation for save files, in place of the state as JSON. Needs `resign` and `resigned`. */
  save?: SaveFormat<State>;
  /** The seats that have resigned, in a state that `save` has read. */
  resigned?(state: State): number[];
  /** A state that comes from a save file, which anybody can write, is refused unless it fits this. */
  stateSchema?: JsonSchema;
  /** Of the state's shape, from 1. A state that was stored under an earlier one goes through `migrate`. */
  version?: number;
  migrate?(state: unknown, fromVersion: number): State;
}

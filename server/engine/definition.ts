// What the author of a game writes. Published as `parlour/game`, so nothing here may change its meaning.

/** A whole number from 0 up to but not including `sides`, each equally likely. */
export type Dice = (sides: number) => number;

/** JSON Schema, draft 2020-12. */
export type JsonSchema = Record<string, unknown>;

/** A move or an event: a JSON object with a `type`. */
export interface Typed {
  type: string;
  [field: string]: unknown;
}

export interface Step<State, Event = Typed> {
  state: State;
  /** An event with `to` is sent only to those seats. */
  events?: (Event & { to?: number[] })[];
  /**
   * Whether moves that are on their way stay valid, and the time limit runs on. By default they do after an extra move
   * that changes nobody's turn, and while `waiting` is a non-empty part of what it was, without the mover.
   */
  sameDecision?: boolean;
}

/** A game's rules, as pure functions. `State` is plain JSON and is never changed in place. */
export interface GameDefinition<
  State = unknown,
  Move extends { type: string } = Typed,
  View = unknown,
  Event extends { type: string } = Typed,
  Options = Record<string, unknown>,
> {
  id: string;
  title: string;
  seats: { min: number; max: number };
  setup(table: { seats: number; options: Options; hostName: string; dice: Dice }): State;
  /** Who has to move, with the moves on offer to each. Empty once the game is over. */
  waiting(state: State): { seat: number; moves: Move[] }[];
  /** Only ever called with a move that is on offer to the seat. */
  play(state: State, seat: number, move: Move, dice: Dice): Step<State, Event>;
  outcome(state: State): { winners: number[] } | null;
  /** All that a seat is shown. `seat` is null for watchers and TVs. */
  view(state: State, seat: number | null): View;

  /** The game has no secrets: it can be saved at any time, and one device can hold several seats. */
  open?: boolean;
  /** Nobody is told which other seats are waited for. */
  hideWaiting?: boolean;
  /** An object's schema. The lobby makes a form of it, and `setup` gets the result with its defaults filled in. */
  options?: JsonSchema;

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
  whyNot?(state: State, seat: number, move: Move): string | undefined;
  /** Moves on offer to a seat that nobody waits for it to make. They go to `play`. */
  extraMoves?(state: State, seat: number): Move[];
  /** Moves on offer to the room's host, who may have a seat or none, so they must give no secret away. */
  host?: {
    moves(state: State): Move[];
    play(state: State, move: Move, dice: Dice): Step<State, Event>;
  };

  /** Seconds for the decision that this state opens, in place of the room's turn timer; null leaves it to that. */
  timeLimit?(state: State): number | null;
  /** Acts for the waiting seats when time is up. By default each plays a random move. */
  timeOut?(state: State, dice: Dice): Step<State, Event>;
  /** Takes a seat out for good, whether or not it is to move. By default it plays random moves and cannot win. */
  resign?(state: State, seat: number, dice: Dice): Step<State, Event>;

  /** By kind. A bot sees what a person in its seat would. */
  bots?: Record<string, (turn: { view: View; seat: number; moves: Move[]; dice: Dice }) => Move>;
  /** False takes away the bot `random`, which a game has unless it has `moveSchemas`. */
  randomBot?: boolean;

  /** A line for the home page. */
  description?: string;
  /** How to play, a paragraph each. */
  rules?: string[];
  /** By type, with fields in braces: `Play the {card}`. A field named `seat`, or ending in `Seat`, shows as a name. */
  moveLabels?: Record<string, string>;
  eventLabels?: Record<string, string>;
  /** By language tag, translations of the game's texts: `{de: {'Play the {card}': '{card} ausspielen'}}`. */
  messages?: Record<string, Record<string, string>>;
  /** An ES module that draws the game in a browser, as a path from the game's own file. */
  screen?: string;

  /** A state that comes from a save file, which anybody can write, is refused unless it fits this. */
  stateSchema?: JsonSchema;
  /** Of the state's shape, from 1. A state that was stored under an earlier one goes through `migrate`. */
  version?: number;
  migrate?(state: unknown, fromVersion: number): State;
}

import type { Reason } from '../../shared/protocol/errors.ts';
import type { GameId } from '../../shared/games/catalog.ts';
import type { Analysis, Bot, GameEvent, Move, Options, Question, View } from '../../shared/games/index.ts';
import type { Direction, MatchEvent, Outcome, Waiting } from '../../shared/protocol/room.ts';
import type { Dice, GameDefinition } from './definition.ts';
import type { SaveFormat } from './saves/save-format.ts';

export type { Dice };

export interface Step<G extends GameId, State> {
  state: State;
  events: (GameEvent<G> & { to?: number[] })[];
  /** The question stays open for the other seats, as after all but the last ballot of a vote. */
  sameDecision?: boolean;
}

/** The files that the build puts in dist/assets. */
export interface Assets {
  read(name: string): Uint8Array;
  /** The most memory for a table that is kept between searches, where that is short. */
  tableBytes?: number;
}

/** Switches that only local play can set, to show what each technique saves. */
export interface Tuning {
  alphaBeta?: boolean;
  cache?: boolean;
}

export interface SearchContext extends Tuning {
  assets: Assets;
  /** 32 fresh random bits, for bots that vary their play. */
  entropy: number;
}

export interface Choice<G extends GameId = GameId> {
  move: Move<G>;
  /** Positions looked at, for bots that count them. */
  visited?: number;
}

/** A game as rooms play it: a `GameDefinition` with its defaults filled in, which `defineGame` does. */
export interface Game<G extends GameId = GameId, State = unknown> extends Pick<
  GameDefinition<State, Move<G>>,
  'id' | 'title' | 'seats' | 'open' | 'hideWaiting' | 'moveSchemas' | 'attachments' | 'extraMoves' | 'timeLimit'
> {
  setup(table: { seats: number; options: Options<G>; hostName: string; dice: Dice }): State;
  /** Who may move, with every legal move. Empty once the game is over. */
  waiting(state: State): Waiting<G>[];
  /** Only ever called with a move that `waiting` offers. */
  play(state: State, seat: number, move: Move<G>, dice: Dice): Step<G, State>;
  whyNot?(state: State, move: Move, seat: number): Reason | undefined;
  /** By type, for the moves in `moveSchemas`. Each refuses a move that does not fit as `invalid`. */
  moveChecks: Map<string, (move: Move) => void>;
  host?: {
    moves(state: State): Move<G>[];
    play(state: State, move: Move<G>, dice: Dice): Step<G, State>;
  };
  /** Acts sensibly for the waiting seats when the turn timer runs out. */
  timeOut(state: State, dice: Dice): Step<G, State>;
  /** Takes a seat out of a running game for good, whether or not it is to move. */
  resign(state: State, seat: number, dice: Dice): Step<G, State>;
  resigned(state: State): number[];
  outcome(state: State): Outcome | null;
  /** `seat` is null for watchers and TVs. */
  view(state: State, seat: number | null): View<G>;
  save: SaveFormat<State>;

  bots?: {
    choose(state: State, seat: number, bot: Bot<G>, context: SearchContext): Choice<G>;
    /** Whether `choose` takes long enough to need a worker thread. */
    searches(bot: Bot<G>): boolean;
    /** A natural wait before moving: time for players to see the event before, if there was one. */
    pauseMs(last: GameEvent<G> | MatchEvent | undefined): number;
  };
  votes?: {
    hasBallot(state: State): boolean;
    /** The moves that a seat which has voted may change its ballot to. `play` is then called with one. */
    replace?(state: State, seat: number): Move<G>[] | undefined;
    /** Decides by the ballots cast so far. */
    close(state: State, dice: Dice): Step<G, State>;
  };
  takebacks?: {
    /** The nearest earlier or later state that is up to one of `seats`, if there is one. */
    rewind(state: State, direction: Direction, seats: number[]): State | undefined;
  };
  analysis?: {
    /** Runs in a worker thread. Refuses an impossible position as `invalid`. */
    answer(question: Question<G>, assets: Assets): Analysis<G>;
    /** Whether the answer may take seconds. Such questions queue apart from the rest. */
    isSlow?(question: Question<G>): boolean;
    /** Whether the answer tells a player what to do, so that asking for it in a match counts as a hint. */
    isHint: boolean;
  };
  /** What a review of the game needs, fit for a link. */
  record?(state: State): string;
}

import type { GameId, Manifest } from '../../../shared/games/catalogue.ts';
import type { Analysis, Bot, GameEvent, Move, Options, Question, View } from '../../../shared/games/index.ts';
import type { SavedPlayer } from '../../../shared/protocol/routes.ts';
import type { Match, Outcome, Room, Waiting } from '../../../shared/protocol/room.ts';
import type { Paint } from '../paint.ts';
import type { Ask, Reading } from '../questions.ts';

/** What a game draws from. Its text, names included, is already safe to print. */
export interface Scene<G extends GameId = GameId> {
  manifest: Manifest;
  room: Room<G>;
  match: Match<G>;
  /** The seats played from this keyboard. */
  mine: number[];
  isHost: boolean;
  /** True in `parlour play`, false in `parlour join`. */
  local: boolean;
  paint: Paint;
  /** The columns that prose should be wrapped to. */
  width: number;
  name: (seat: number) => string;
}

/** A flag of `parlour play GAME`. With neither `choices` nor `range` it is a switch or takes any text. */
export interface Flag {
  /** As in `--depth <plies>`. */
  usage: string;
  about: string;
  choices?: readonly string[];
  /** The least and greatest whole number allowed. */
  range?: readonly [number, number];
}

export interface Setup {
  /** By name in camel case; `--no-cache` gives `cache: false`. Every game also has `seed`. */
  flags: Record<string, string | number | boolean | undefined>;
  interactive: boolean;
  ask: Ask;
  warn: (sentence: string) => void;
}

/** Who plays a local match, by seat. */
export interface Lineup<G extends GameId = GameId> {
  players: SavedPlayer[];
  options?: Options<G>;
}

/** One game in the terminal. It holds no rules: it words what the room says and picks among the moves on offer. */
export interface TerminalGame<G extends GameId = GameId> {
  /** One sentence for `--help`. */
  about: string;
  /** Flags to show after `parlour play GAME` in `--help`. */
  examples: string[];
  flags: Flag[];
  /** A `Refusal` from it is reported as wrong usage. */
  setUp(setup: Setup): Lineup<G> | Promise<Lineup<G>>;

  /** What `help` says of the game and of how to answer. */
  howToPlay: string;
  /** What the game calls a seat, if anything, such as "Red". */
  seatLabel?(seat: number): string;
  /** Standard output holds this game's own lines alone, and all else goes to standard error. */
  scripted?: boolean;

  /** The game itself says that time is up, so nobody is named for it. */
  showsTimeUp?: boolean;
  /** Called once for each event, in order. The scene is that after the latest. */
  describe(event: GameEvent<G>, scene: Scene<G>): string[];
  /** Called when the decision changes. `afresh`: no events led here, as on starting, loading, reconnecting or `look`. */
  draw(scene: Scene<G>, afresh: boolean): string[];
  /** The question for one of `mine`. Repeated after a wrong answer. */
  ask(waiting: Waiting<G>, scene: Scene<G>): string[];
  /** `answer` is in lower case, with its spaces tidied, and `line` is as it was typed. */
  read(answer: string, waiting: Waiting<G>, scene: Scene<G>, line?: string): Reading<Move<G>>;
  /** Whether any words are an answer now, so that a command of several needs a slash before it. */
  takesText?(waiting: Waiting<G>): boolean;
  /** Whether time is up, so that a line which has been typed but not entered is handed in as it stands. */
  takesUnsentText?(scene: Scene<G>): boolean;
  /** Commands for the moves that nobody waits for, a seat's or the host's, and for what is shown only on request. */
  extras?: {
    usage: string;
    about: string;
    move?(rest: string, scene: Scene<G>): Move<G>;
    /** What to print, after the move if there is one. */
    tell?(scene: Scene<G>): string[];
    /** What a move that cannot be undone would do. If it says anything, the person is asked first. */
    consequences?(scene: Scene<G>): string[];
  }[];
  /** A move to make without asking. Until it is made, the game's question waits. */
  automatic?(scene: Scene<G>): Move<G> | undefined;
  verdict(outcome: Outcome, scene: Scene<G>): string[];
  /** What the history tells of a finished match, before its last position and its verdict. */
  story?(scene: Scene<G>): string[];

  /** The bot that the words after the `bot` command name. */
  readBot?(words: string): Reading<Bot<G>>;
  /** The names of the options that a host can `set`. They are text, unless `readOption` reads them. */
  options?: string[];
  readOption?(name: string, typed: string): Options<G>;
  analysis?: {
    /** The command that asks for it. A hint is counted by the room; odds are free. */
    command: 'hint' | 'odds';
    question(view: View<G>): Question<G>;
    describe(analysis: Analysis<G>, scene: Scene<G>): string[];
  };
}

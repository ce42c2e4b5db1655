import type { Catalogue, GameId, Manifest } from '../../shared/games/catalogue.ts';
import type { GameEvent, GameSchemas, Move, Options, OwnBot, View } from '../../shared/games/index.ts';
import type { Reason } from '../../shared/protocol/errors.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { BotTurn, GameDefinition, SaveFormat, SaveLine } from './definition.ts';
import type { Runner } from './runner.ts';
import { quote } from './saves/save-format.ts';

/** The files that Parlour's build makes for its own games. */
export interface Assets {
  read(name: string): Uint8Array;
  /** The most memory for a table that is kept between searches, where that is short. */
  tableBytes?: number;
}

/** What Parlour's own searches need besides the position. */
export interface SearchContext {
  assets: Assets;
  /** 32 fresh random bits, for bots that vary their play. */
  entropy: number;
  /** Switches that only local play can turn off, to show what each technique saves. */
  alphaBeta?: boolean;
  cache?: boolean;
  onVisited?(positions: number | undefined): void;
}

/** A file of a history's download. `text` is given the value of its `attachment`, if it has one. */
export interface GameFile {
  name: string;
  attachment?: string;
  text(value: unknown): string;
}

/** A built-in game's notation may also read files that do not name their game. */
export interface BuiltInSaveFormat<State> extends SaveFormat<State> {
  /** Whether a file with no header at all is in this notation. */
  recognises?(lines: SaveLine[]): boolean;
  /** Another program's file as a save file, or undefined for any other text. */
  convert?(text: string): string | undefined;
}

/** What a game can have only if it runs in the server's own threads, and has its own pages in the web client. */
interface BuiltInParts<G extends GameId, State> {
  bots?: Record<string, (turn: BotTurn<View<G>, Move<G>, OwnBot<G>>, context: SearchContext) => Move<G>>;
  /** Whether a bot takes less time than handing it to a thread would. */
  isQuickBot?(bot: OwnBot<G>): boolean;
  analysis?: {
    answer(question: never, assets: Assets): object;
    /** Whether the answer may take seconds. Such questions queue apart from the rest. */
    isSlow?(question: never): boolean;
  };
  save?: BuiltInSaveFormat<State>;
  /** A short text from which a finished match can be reviewed, fit for a link. */
  record?(state: State): string;
  /** Makes files that anyone can open of a finished match's attachments. `names` are by seat. */
  historyFiles?(view: View<G>, names: string[], attachments: string[]): GameFile[];
}

/** A definition whose types come from a built-in game's schemas. */
export type DefinitionOf<G extends GameId, State> = BuiltInParts<G, State> &
  Omit<GameDefinition<State, Move<G>, View<G>, GameEvent<G>, Options<G>, OwnBot<G>>, keyof BuiltInParts<G, State>>;

/** For code that treats all games alike. It must hand a game only that game's own states, moves and bots. */
export type AnyDefinition = DefinitionOf<GameId, unknown> & {
  /** A plug-in as its author wrote it. Copying and checking every answer would take most of a search's time. */
  unguarded?: AnyDefinition;
};

/** A plug-in's runner is outside the server's thread, so its answers take time. */
export type AsyncRunner = {
  [Name in keyof Runner]: (
    ...args: Parameters<Runner[Name]>
  ) => ReturnType<Runner[Name]> | Promise<ReturnType<Runner[Name]>>;
};

export interface ServedFile {
  type: string;
  contents: Uint8Array;
}

/** A game in a server's catalogue. Nothing here runs its code, except through `runner`. */
export interface InstalledGame extends Manifest, Pick<GameDefinition, 'hideWaiting' | 'eventMs'> {
  schemas: GameSchemas;
  defaultOptions: Options;
  hasAnalysis: boolean;
  /** Of a plug-in. */
  hasAudience?: boolean;
  runner: AsyncRunner;
  /** Only a built-in game's definition is trusted in the server's own thread. */
  builtIn?: AnyDefinition;
  /** All that browsers can fetch of a plug-in, by address from the server's root. */
  files?: Map<string, ServedFile>;
  /** The paths of the files that a plug-in was made from. */
  sources?: string[];
  /** Differs whenever a plug-in's rules do. */
  edition?: string;
}

export type Games = Catalogue<InstalledGame>;

/** The game that a request names. */
export const requireGame = (games: Games, id: string) =>
  games.get(id) ?? refuse('invalid', 'file-unknown-game', { text: quote(id), titles: [...games.keys()].join(', ') });

/** A mistake in a plug-in's code. The message is for the log, and `method` may be told to the room. */
export class GameFault extends Error {
  readonly method: string;
  /** What to tell the player, if more is known than the method. */
  reason?: Reason;

  constructor(method: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.method = method;
  }
}

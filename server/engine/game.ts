import type { Catalogue, GameId, Manifest } from '../../shared/games/catalog.ts';
import type { GameEvent, GameSchemas, Move, Options, OwnBot, View } from '../../shared/games/index.ts';
import type { Reason } from '../../shared/protocol/errors.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Assets, Dice, GameDefinition, SearchContext } from './definition.ts';
import type { Runner } from './runner.ts';
import { quote } from './saves/save-format.ts';

export type { Assets, Dice, SearchContext };

/** A file of a history's download. `text` is given the value of its `attachment`, if it has one. */
export interface GameFile {
  name: string;
  attachment?: string;
  text(value: unknown): string;
}

/** A definition whose types come from a built-in game's schemas. */
export type DefinitionOf<G extends GameId, State> = GameDefinition<
  State,
  Move<G>,
  View<G>,
  GameEvent<G>,
  Options<G>,
  OwnBot<G>
> & {
  /** Makes files that anyone can open of a finished match's attachments. `names` are by seat. */
  historyFiles?(view: View<G>, names: string[], attachments: string[]): GameFile[];
};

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

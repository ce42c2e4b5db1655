import type { Bot, SchemasById } from './index.ts';
import type { PluginInfo } from './plugin.ts';

/** The ids of plug-ins are not known until a server starts, so in types this one stands for them all. */
export type PluginId = 'any-plug-in';
export type GameId = keyof SchemasById;
export type BuiltInId = Exclude<GameId, PluginId>;

/** What every layer may know of a game without its rules. `GameDefinition` explains the fields. */
export interface Manifest {
  id: GameId;
  title: string;
  seats: { min: number; max: number };
  open?: boolean;
  cooperative?: boolean;
  skill?: boolean;
  /** Bots whose strength has been measured, weakest first. Their ratings never move. */
  marks?: { bot: Bot; rating: number }[];
  takebacks?: boolean;
  clock?: boolean;
  phrases?: { maxLength: number };
  minutes?: number;
  /** Its screens turn an analysis into advice, and the room counts how often each seat asks. */
  hints?: boolean;
  /** Where a built-in game stands in lists, lowest first. */
  order?: number;
  /** What else a client needs to show a game that it was not built with. */
  plugin?: PluginInfo;
}

/** The games that exist, by id, in the order that they are listed. It is made once, at start-up. */
export type Catalogue<Game extends Manifest = Manifest> = ReadonlyMap<string, Game>;

/** Plug-ins come after the built-in games, in the order given. */
export function catalogueOf<Game extends Manifest>(games: Game[]): Catalogue<Game> {
  const place = ({ order = Number.MAX_SAFE_INTEGER }: Game) => order;
  return new Map([...games].sort((one, other) => place(one) - place(other)).map((game) => [game.id, game]));
}

export function manifestOfPlugin(plugin: PluginInfo): Manifest {
  const { id, title, seats, open, cooperative, skill, takebacks, clock, phrases, minutes } = plugin;
  return { id, title, seats, open, cooperative, skill, takebacks, clock, phrases, minutes, plugin };
}

export const pluginsIn = (catalogue: Catalogue) => [...catalogue.values()].flatMap(({ plugin }) => plugin ?? []);

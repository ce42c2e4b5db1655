import { z } from 'zod';
import { builtInIds, loadEach } from './built-in.ts';
import type { BuiltInId, GameId } from './catalogue.ts';
import { pluginSchemas } from './plugin.ts';
import type { SearchBot } from './search-bot.ts';

/** Each built-in game adds itself, in its own schemas.ts. One without bots or analysis gives `z.never()` for them. */
export interface SchemasById {
  'any-plug-in': typeof pluginSchemas;
}

export type GameSchemas = SchemasById[GameId];
type Part = keyof GameSchemas;

type Inferred<G extends GameId, Each extends Part> = z.output<SchemasById[G][Each]>;
export type Move<G extends GameId = GameId> = Inferred<G, 'move'>;
export type GameEvent<G extends GameId = GameId> = Inferred<G, 'event'>;
export type View<G extends GameId = GameId> = Inferred<G, 'view'>;
export type Bot<G extends GameId = GameId> = Inferred<G, 'bot'>;
/** A bot that the game plays itself. */
export type OwnBot<G extends GameId = GameId> = Exclude<Bot<G>, SearchBot>;
export type Options<G extends GameId = GameId> = Inferred<G, 'options'>;
export type Question<G extends GameId = GameId> = Inferred<G, 'question'>;
export type Analysis<G extends GameId = GameId> = Inferred<G, 'analysis'>;

export const builtInSchemas = (await loadEach(
  async (id) => ((await import(`./${id}/schemas.ts`)) as { schemas: GameSchemas }).schemas,
)) as Pick<SchemasById, BuiltInId>;

export const noSuch = (part: Part) =>
  part === 'options' ? 'No game here has such options.' : `No game here has such a ${part}.`;

const ofEach = <Each extends Part>(part: Each) => builtInIds.map((id): GameSchemas[Each] => builtInSchemas[id][part]);

export const ofBuiltInGames = <Each extends Part>(part: Each) => z.union(ofEach(part), { error: noSuch(part) });

/**
 * Only a room knows which game is meant, and it finishes the check. So the plug-ins' outline comes first, which keeps
 * every field. The built-in games' schemas are here for the protocol's description.
 */
export const ofAnyGame = <Each extends Part>(part: Each) =>
  z.union([pluginSchemas[part] as GameSchemas[Each], ...ofEach(part)], { error: noSuch(part) });

/** The server checks it against its catalogue. */
export const gameIdSchema = z.string().meta({ examples: builtInIds }) as z.ZodType as z.ZodType<GameId, GameId>;

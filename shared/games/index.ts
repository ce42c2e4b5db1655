import { z } from 'zod';
import { parseInput } from '../protocol/parse.ts';
import {
  builtInIds,
  gameIds,
  isBuiltIn,
  isGameId,
  plugins,
  type BuiltInId,
  type GameId,
  type PluginId,
} from './catalog.ts';
import { connectFourSchemas } from './connect-four/schemas.ts';
import { passThePictureSchemas } from './pass-the-picture/schemas.ts';
import { pluginSchemas } from './plugin.ts';
import { questSchemas } from './quest/schemas.ts';
import { teaPartySchemas } from './tea-party/schemas.ts';

/** A game without bots or analysis gives `z.never()` for them. */
type GameSchemas = Record<'move' | 'event' | 'view' | 'bot' | 'options' | 'question' | 'analysis', z.ZodType>;

const builtInSchemas = {
  'connect-four': connectFourSchemas,
  'tea-party': teaPartySchemas,
  quest: questSchemas,
  'pass-the-picture': passThePictureSchemas,
} satisfies Record<BuiltInId, GameSchemas>;

/** A plug-in's entry is added when it is loaded. */
export const gameSchemas = { ...builtInSchemas } as typeof builtInSchemas & Record<PluginId, typeof pluginSchemas>;

type Inferred<G extends GameId, Part extends keyof GameSchemas> = z.output<(typeof gameSchemas)[G][Part]>;
export type Move<G extends GameId = GameId> = Inferred<G, 'move'>;
export type GameEvent<G extends GameId = GameId> = Inferred<G, 'event'>;
export type View<G extends GameId = GameId> = Inferred<G, 'view'>;
export type Bot<G extends GameId = GameId> = Inferred<G, 'bot'>;
export type Options<G extends GameId = GameId> = Inferred<G, 'options'>;
export type Question<G extends GameId = GameId> = Inferred<G, 'question'>;
export type Analysis<G extends GameId = GameId> = Inferred<G, 'analysis'>;

type Part = keyof GameSchemas;

const noSuch = (part: Part) =>
  part === 'options' ? 'No game here has such options.' : `No game here has such a ${part}.`;

const ofBuiltInGames = <Each extends Part>(part: Each) =>
  builtInIds.map((id): (typeof gameSchemas)[GameId][Each] => gameSchemas[id][part]);

const hasBot = ({ kind }: { kind: string }) => [...plugins.values()].some(({ bots }) => bots.includes(kind));

/** Only the room knows which game is meant. Where there are plug-ins, it finishes the check with `forGame`. */
export function ofAnyGame<Each extends Part>(part: Each) {
  const error = noSuch(part);
  const outline: z.ZodType = pluginSchemas[part];
  const fits = (value: unknown) => (part === 'bot' ? hasBot(value as { kind: string }) : plugins.size > 0);
  const ofPlugin = outline.refine(fits, { abort: true, error }) as (typeof gameSchemas)[GameId][Each];
  // The first schema that fits drops the fields that it does not know. A plug-in's bots have few, its moves any.
  return z.union(part === 'bot' ? [...ofBuiltInGames(part), ofPlugin] : [ofPlugin, ...ofBuiltInGames(part)], { error });
}

const builtInFields = z.object({
  move: z.union(ofBuiltInGames('move'), { error: noSuch('move') }).optional(),
  options: z.union(ofBuiltInGames('options'), { error: noSuch('options') }).optional(),
});

/** An intent's move or options, checked as strictly for a built-in game as on a server without plug-ins. */
export function forGame<Intent extends object>(game: GameId, intent: Intent): Intent {
  return plugins.size > 0 && isBuiltIn(game) ? { ...intent, ...parseInput(builtInFields, intent) } : intent;
}

export const gameIdSchema = z
  .string({ error: whichGames })
  .refine(isGameId, { error: whichGames })
  .meta({ examples: builtInIds }) as z.ZodType as z.ZodType<GameId, GameId>;

function whichGames(): string {
  return `The game must be one of ${gameIds.join(', ')}.`;
}

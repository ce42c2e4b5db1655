import { z } from 'zod';
import { gameIds, type GameId } from './catalog.ts';
import { connectFourSchemas } from './connect-four.ts';
import { questSchemas } from './quest.ts';
import { teaPartySchemas } from './tea-party.ts';

/** A game without bots or analysis gives `z.never()` for them. */
type GameSchemas = Record<'move' | 'event' | 'view' | 'bot' | 'options' | 'question' | 'analysis', z.ZodType>;

export const gameSchemas = {
  'connect-four': connectFourSchemas,
  'tea-party': teaPartySchemas,
  quest: questSchemas,
} satisfies Record<GameId, GameSchemas>;

type Inferred<G extends GameId, Part extends keyof GameSchemas> = z.output<(typeof gameSchemas)[G][Part]>;
export type Move<G extends GameId = GameId> = Inferred<G, 'move'>;
export type GameEvent<G extends GameId = GameId> = Inferred<G, 'event'>;
export type View<G extends GameId = GameId> = Inferred<G, 'view'>;
export type Bot<G extends GameId = GameId> = Inferred<G, 'bot'>;
export type Options<G extends GameId = GameId> = Inferred<G, 'options'>;
export type Question<G extends GameId = GameId> = Inferred<G, 'question'>;
export type Analysis<G extends GameId = GameId> = Inferred<G, 'analysis'>;

export function ofAnyGame<Part extends keyof GameSchemas>(part: Part) {
  const schemas = gameIds.map((id): (typeof gameSchemas)[GameId][Part] => gameSchemas[id][part]);
  return z.union(schemas, { error: `No game here has such a ${part}.` });
}

export const gameIdSchema = z.enum(gameIds, { error: `The game must be one of ${gameIds.join(', ')}.` });

import { expect, it } from 'vitest';
import { z } from 'zod';
import { canPlay } from '../../../server/rooms/intents/seating.ts';
import { builtInIds } from '../../../shared/games/built-in.ts';
import { builtInSchemas, type Bot } from '../../../shared/games/index.ts';
import { gameOf } from '../../support/games.ts';

function shapesOf(schema: z.core.$ZodType): Record<string, z.ZodType>[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(shapesOf);
  return schema instanceof z.ZodObject ? [schema.shape] : [];
}

const wordsOf = (tag: z.ZodType) => (tag instanceof z.ZodEnum ? tag.options : [...(tag as z.ZodLiteral).values]);

/** The fields that a union of these schemas would drop, because an earlier branch fits without them. */
function lostFields(schemas: z.ZodType[], tag: string): string[] {
  const branches = schemas.flatMap(shapesOf).flatMap((shape) => wordsOf(shape[tag]).map((word) => ({ word, shape })));
  return branches.flatMap(({ word, shape }, place) =>
    branches
      .slice(0, place)
      .filter((earlier) => earlier.word === word)
      .filter((earlier) =>
        Object.entries(earlier.shape).every(([field, type]) => field in shape || type.safeParse(undefined).success),
      )
      .flatMap((earlier) => Object.keys(shape).filter((field) => !(field in earlier.shape)))
      .map((field) => `${String(word)}.${field}`),
  );
}

it.each([
  ['move', 'type'],
  ['bot', 'kind'],
] as const)("no game's %s loses a field to an earlier game's with the same %s", (part, tag) => {
  const schemas = builtInIds.map((id) => builtInSchemas[id][part]);
  expect(lostFields(schemas, tag)).toEqual([]);
});

it('notices a new bot that an earlier one would swallow', () => {
  const newcomer = z.object({ kind: z.literal('perfect'), patience: z.int() });
  expect(lostFields([builtInSchemas['tea-party'].bot, newcomer], 'kind')).toEqual(['perfect.patience']);
});

it("does not take a bot with another game's settings for this game's bot of the same kind", () => {
  expect(canPlay({ kind: 'perfect' }, gameOf('tea-party'))).toBe(true);
  expect(canPlay({ kind: 'perfect', patience: 3 } as Bot, gameOf('tea-party'))).toBe(false);
});

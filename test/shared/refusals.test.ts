import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import { clientReason } from '../../shared/text/client-reason.ts';
import { english } from '../../shared/text/english.ts';
import { limits } from '../../shared/limits.ts';
import { parseInput } from '../../shared/protocol/parse.ts';
import clientMessages from '../../shared/text/refusals/client.messages.ts';
import { because, type Cause } from '../../shared/text/refuse.ts';
import { nameSchema } from '../../shared/text/names.ts';
import { refusalOf } from '../server/match/matches.ts';
import { loadSave } from '../support/games.ts';

const tables = Object.values(
  import.meta.glob<{ default: Record<string, string> }>(
    ['../../shared/text/refusals/*.ts', '../../shared/games/*/refusals.messages.ts'],
    { eager: true },
  ),
);
const entries = tables.flatMap((table) => Object.entries(table.default));

test('no two refusals share a key or a sentence', () => {
  const repeated = (texts: string[]) => texts.filter((text, place) => texts.indexOf(text) < place);
  expect(repeated(entries.flat())).toEqual([]);
});

test('every refusal compiles, and the server can word it with each of its values', () => {
  for (const [key, message] of entries) {
    expect(key).toMatch(/^[a-z]+(-[a-z]+)*$/);
    compileMessageOrThrow(message);
    const names = Array.from(message.matchAll(/\{(\w+)[,}]/g), ([, name = '']) => name);
    const values = Object.fromEntries(names.map((name) => [name, 7]));
    expect(because(...([key, values] as unknown as Cause)).message, key).toMatch(/^[^{}]+$/);
    expect(english(message, values).includes('7'), key).toBe(names.length > 0 || message.includes('7'));
  }
});

test('a refusal needs a known key and all of its values to compile', () => {
  expectTypeOf<['room-full', { most: 3 }]>().toExtend<Cause>();
  expectTypeOf<['room-full']>().not.toExtend<Cause>();
  expectTypeOf<['room-full', { least: 3 }]>().not.toExtend<Cause>();
  expectTypeOf<['The room is full.']>().not.toExtend<Cause>();
  expect(because('room-full', { most: 1 })).toEqual({
    message: 'This room is full: it holds 1 member.',
    key: 'room-full',
    values: { most: 1 },
  });
});

test('a client words its own refusals as the server would', () => {
  const values = { status: 502, most: 100, characters: 900 };
  for (const [key, message] of Object.entries(clientMessages)) {
    expect(clientReason(key as keyof typeof clientMessages, values).message).toBe(english(message, values));
  }
});

test('a refusal from a schema has its key', () => {
  expect(refusalOf(() => parseInput(nameSchema, 'x'.repeat(limits.nameLength + 1)))).toMatchObject({
    key: 'name-too-long',
    values: { most: limits.nameLength },
  });
});

test("a schema's refusal is not known by its words", () => {
  const refusal = (schema: z.ZodType, input: unknown) =>
    refusalOf(() => parseInput(z.object({ a: schema }), { a: input }));
  const { message } = refusal(nameSchema, '');
  expect(refusal(z.string(message), 1)).toEqual({ code: 'invalid', message });
  expect(refusal(z.string('Is that text?'), 1)).toEqual({ code: 'invalid', message: 'Is that text?' });
  expect(refusal(z.string(), 1)).toEqual({
    code: 'invalid',
    message: 'The field "a" is not right: expected string, received number.',
  });
});

test("a save file's refusal has its line among the values, and a game as its id", () => {
  expect(refusalOf(() => loadSave('Game: Connect Four\nPlayer 3: Ada\nMoves: 4'))).toEqual({
    code: 'invalid',
    message: 'Line 2: Connect Four has players 1 to 2.',
    key: 'player-out-of-range',
    values: { line: 2, game: 'connect-four', most: 2 },
  });
});

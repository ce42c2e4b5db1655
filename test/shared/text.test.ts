import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCode } from '../../shared/text/codes.ts';
import { intentSchema } from '../../shared/protocol/intents.ts';
import { parseInput } from '../../shared/protocol/parse.ts';
import { chatTextSchema, distinctName, nameSchema } from '../../shared/text/names.ts';

describe('a name', () => {
  it.each(['ليلى', 'דָּוִד', '李小龙', '👨‍👩‍👧‍👦'.repeat(24), '<b>x</b>', '__proto__', 'O’Brien', 'x'.repeat(24)])(
    'may be %s',
    (name) => {
      expect(parseInput(nameSchema, name)).toBe(name.normalize());
    },
  );

  it('loses stray spaces, and the marks that would reorder the sentence around it', () => {
    expect(parseInput(nameSchema, ' \u202eAnn \u00a0 Lee\u2066 ')).toBe('Ann Lee');
  });

  it.each([
    ['', 'A name cannot be empty.'],
    [' \u200b\u3164\u2800', 'A name cannot be empty.'],
    ['x'.repeat(25), 'A name can be at most 24 characters long.'],
    ['x'.repeat(100_000), 'A name can be at most 24 characters long.'],
    ['Ann\nBob', 'A name cannot hold line breaks or control characters.'],
    ['\u001b[2JAnn', 'A name cannot hold line breaks or control characters.'],
    ['\u009b2J', 'A name cannot hold line breaks or control characters.'],
    ['\ud83dAnn', 'A name cannot hold line breaks or control characters.'],
    [`Z${'\u0351'.repeat(9)}`, 'A name cannot pile that many accents on one letter.'],
    [`Z${'\u0301\u200e\u0316'.repeat(100)}`, 'A name cannot pile that many accents on one letter.'],
    [`Z${'\u0301\uFF9E'.repeat(4)}`, 'A name cannot pile that many accents on one letter.'],
    [`Z${'\u200d'.repeat(400)}`, 'A name cannot hold that many invisible or combining characters.'],
    [7, 'A name is needed, as text.'],
  ])('is refused with the reason (%#)', (name, reason) => {
    expect(() => parseInput(nameSchema, name)).toThrow(reason);
  });

  it('is still a name once it has been cleaned, and once it has been numbered', () => {
    const units = fc.constantFrom('a', 'e', ' ', '\t', '\u0301', '\u200d', '\u202e', '\u200f', '李', '👩', '\u3000');
    const property = fc.property(fc.string({ unit: units, maxLength: 30 }), (typed) => {
      const { data: name } = nameSchema.safeParse(typed);
      fc.pre(name !== undefined);
      const numbered = distinctName(name, [name]);
      expect(numbered).not.toBe(name);
      expect([nameSchema.parse(name), nameSchema.parse(numbered)]).toEqual([name, numbered]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

it('takes a chat message of up to 300 characters, with no escapes', () => {
  const fits = (text: string) => chatTextSchema.safeParse(text).success;
  expect(['x'.repeat(300), 'x'.repeat(301), '\u001b]0;x\u0007', ' '].map(fits)).toEqual([true, false, false, false]);
});

it.each(['😀', '👍🏽', '👨‍👩‍👧‍👦', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '👩🏽‍❤️‍💋‍👨🏿', 'क्षि'])('counts %s as one character, in names and messages', (character) => {
  for (const [schema, length] of [
    [nameSchema, 24],
    [chatTextSchema, 300],
  ] as const) {
    expect(parseInput(schema, character.repeat(length))).toBe(character.repeat(length));
    expect(() => parseInput(schema, character.repeat(length + 1))).toThrow(`at most ${length} characters`);
  }
});

it.each([
  'bcdfg',
  'Bcd fg ',
  'BC-DFG',
  'bc–dfg',
  'ＢＣＤＦＧ',
  'https://example.org/games/r/bcdfg/?x=1#y',
  'http://10.0.0.2:3000/r/BCDFG/tv',
  'https://example.org/r/BCDFG see you at 8',
  '<https://example.org/r/BCDFG>',
  'Coming? (https://example.org/r/BCDFG), bring tea!',
  '[Join us](https://example.org/r/BCDFG)',
  '快来https://example.org/r/BCDFG。八点见',
  'https://example.org/r/games/r/BCDFG',
])('reads %s as a code', (typed) => expect(parseCode(typed)).toBe('BCDFG'));

it('reads no further into a code than any real one goes', () => {
  expect(parseCode(`B${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`)).toHaveLength(100);
  expect(parseCode(`https://example.org/r/bcdfg?${'x'.repeat(5000)}`)).toBe('BCDFG');
});

it.each([
  ['add-seat', 'name'],
  ['chat', 'text'],
  ['load', 'text'],
  ['arrange-seats', 'order'],
  ['start', 'id'],
])('refuses %s whose %s is an object with a length that is no number', (type, field) => {
  const intent = { id: 'a', type, [field]: { length: { toString: 1, valueOf: 1 } } };
  expect(() => parseInput(intentSchema, intent)).toThrow(expect.objectContaining({ code: 'invalid' }));
});

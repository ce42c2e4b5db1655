import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { decodePhraseList, makePhraseList, parsePhraseList } from '../../shared/text/phrase-list.ts';

const phrases = ['Zoë’s café', 'A cat, asleep', 'Say "cheese"', '1,000 bees'];
const lines = phrases.join('\r\n');
const cells = ['Zoë’s café', '"A cat, asleep"', '"Say ""cheese"""', '"1,000 bees"'];
const read = (bytes: Uint8Array) => parsePhraseList(decodePhraseList(bytes));

describe('a list of phrases', () => {
  it.each(
    Object.entries({
      'a clean file': Buffer.from(phrases.join('\n')),
      'Notepad, with a byte-order mark': Buffer.from(`\ufeff${lines}\r\n`),
      'Notepad, as Unicode': Buffer.from(`\ufeff${lines}`, 'utf16le'),
      'an old Mac, with blank lines and spaces': Buffer.from(`\r  ${phrases.join(' \u00a0\r\r')}`),
      'Word, as a numbered list': Buffer.from(phrases.map((text, place) => `${place + 1}.\t${text}`).join('\r\n')),
      'Word, with bullets': Buffer.from(`•\t${phrases.join('\r\n•\t')}`),
      'a chat, as Markdown': Buffer.from(`\`\`\`text\n## Ideas\n- ${phrases.join('\n- ')}\n\`\`\`\n`),
      'Excel, as CSV': Buffer.from(`${cells.join('\r\n')}\r\n`),
      'Excel, with empty rows and columns': Buffer.from(`,,\r\n,${cells.join(',\r\n,')},\r\n,,`),
      'Excel, with semicolons': Buffer.from(`sep=;\r\n${phrases.with(2, cells[2]).join(';;\r\n')};;`),
      'Excel, with a line break in a cell': Buffer.from(cells.with(1, '"A cat,\nasleep"').join('\t\r\n')),
    }),
  )('reads the same from %s', (_, bytes) => expect(read(bytes)).toEqual(phrases));

  it.each(
    Object.entries({
      Western: '5a6feb0d0a',
      Chinese: 'd4c2c1c1c9cfb5c4c3a80d0a',
      Arabic: 'ded8c90d0a',
      Russian: 'eaeef20d0a',
    }),
  )('is refused, and not garbled, in the code page of %s Windows', (_, hex) => {
    expect(() => read(Buffer.from(hex, 'hex'))).toThrow('not in UTF-8');
  });

  it('leaves quotes and a forgotten space in a typed line alone', () => {
    const typed = ['"Boo" said the goose', 'Salt,pepper', 'A 6" nail', '1. April im Büro', '#1 fan'];
    expect(parsePhraseList(typed.join('\n'))).toEqual(typed);
  });

  it.each([
    ['A cat\teasy\nA dog', 'several columns'],
    ['A cat,easy\nA dog,hard', 'several columns'],
    ['1;A cat\n2;"A dog; wet"', 'several columns'],
    ['PK\x03\x04\x14\x00', 'not a text file'],
    ['{\\rtf1 A cat}', 'not a text file'],
    ['A cat\n'.repeat(limits.ownPhrases + 1), 'at most 2000 phrases'],
    ['x'.repeat(1e6), 'at most 2000 phrases'],
  ])('names the cause of refusal %#', (text, cause) => expect(() => read(Buffer.from(text))).toThrow(cause));

  it('is written with quotes only where a line could be misread', () => {
    const list = ['A cat, asleep', 'Say "cheese"', '"Boo"', '# 1', 'Salt,pepper', 'And so;'];
    expect(makePhraseList(list)).toBe('A cat, asleep\nSay "cheese"\n"""Boo"""\n"# 1"\n"Salt,pepper"\n"And so;"\n');
    expect(parsePhraseList(makePhraseList(list))).toEqual(list);
  });

  it('is read as lines that are not empty, or refused, whatever it holds', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab ",;\t\r\n1'), maxLength: 60 });
    const property = fc.property(text, (typed) => {
      try {
        return parsePhraseList(typed).every((phrase) => /^\S(.*\S)?$/.test(phrase));
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

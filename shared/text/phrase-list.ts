// A host's own phrases, as they come: one a line, or a spreadsheet's column.
import { limits } from '../limits.ts';
import { complain } from '../protocol/errors.ts';
import { clientReason } from './client-reason.ts';
import { decoderFor } from './decode.ts';

/** A line, or a cell in quotes, which can span lines. A sheet's empty columns leave their separators round it. */
const ROW = /^[,;\t]*(?:"((?:[^"]|"")*)"[,;\t ]*$|(.*))/gm;
/** A comma or semicolon that no space follows, and that is no part of a number. */
const COMMA = /[^\d\s,;][,;]+[^\s,;]|\d[,;]+[^\d\s,;]/;
/** A code fence or a heading, as a list from a chat or a notes app has round it. */
const MARKDOWN = /^(?:```.*|#+ .*)$/gm;
/** A bullet or a number before each phrase. Word puts a tab after it. */
const MARKER = /^[ \t]*(?:(?:[-*–]|\d+[.)])[ \t]|[•◦▪·\uf0b7]|\d+、)[ \t]*/gm;
/** Zip files, such as .xlsx and .docx, and the older formats all hold control characters. */
const NOT_TEXT = /^(%PDF-|\{\\rtf)|[^\P{Cc}\s]/u;

export const MOST_LIST_BYTES = 4 * limits.ownPhraseCharacters;

export const refuseLongList = () =>
  complain(
    'invalid',
    clientReason('list-too-long', { most: limits.ownPhrases, characters: limits.ownPhraseCharacters }),
  );

/** Windows' older encodings cannot be told apart, so text in one is refused and not guessed at. */
export function decodePhraseList(bytes: Uint8Array): string {
  if (bytes.length > MOST_LIST_BYTES) refuseLongList();
  const text = decoderFor(bytes).decode(bytes);
  if (NOT_TEXT.test(text)) complain('invalid', clientReason('list-not-text'));
  return text.includes('\uFFFD') ? complain('invalid', clientReason('list-not-unicode')) : text;
}

/** Nothing in a sheet of one column tells a heading from a phrase, so the host has to be asked. */
export const mayHaveHeading = (fileName: string) => /\.[ct]sv$/i.test(fileName);

const cellOf = ([, quoted, plain = '']: string[]) =>
  (quoted?.replace(/""/g, '"') ?? /^.*[^,;\s]/.exec(plain)?.[0] ?? '').replace(/\s+/g, ' ').trim();

/** One line that starts with a number or a dash is a phrase, but in most lines they mark a list. */
function withoutMarkup(text: string): string {
  const body = text.replace(/^sep=.$/m, '').replace(MARKDOWN, '');
  const [marked, lines] = [body.match(MARKER)?.length ?? 0, body.match(/\S.*/g)?.length ?? 0];
  return marked > Math.max(1, lines / 2) ? body.replace(MARKER, '') : body;
}

export function parsePhraseList(text: string): string[] {
  if (text.length > MOST_LIST_BYTES) refuseLongList();
  const rows = [...withoutMarkup(text).matchAll(ROW)].filter(cellOf);
  if (rows.length > limits.ownPhrases) refuseLongList();
  // One comma without its space is a slip of the finger, but in most lines it is a second column.
  const withCommas = rows.filter(([, , plain = '']) => COMMA.test(plain));
  const hasTab = rows.some(([, , plain = '']) => plain.trim().includes('\t'));
  if (hasTab || withCommas.length > Math.max(1, rows.length / 2)) complain('invalid', clientReason('list-has-columns'));
  return rows.map(cellOf);
}

/** A line that could be read as markup or as cells. */
const needsQuotes = (phrase: string) => /^\P{L}|^sep=|[,;]$/u.test(phrase) || COMMA.test(phrase);

export const makePhraseList = (phrases: string[]) =>
  phrases.map((phrase) => (needsQuotes(phrase) ? `"${phrase.replace(/"/g, '""')}"\n` : `${phrase}\n`)).join('');

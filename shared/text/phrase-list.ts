// A host's own phrases, as they come: one a line, or a spreadsheet's column.
import { limits } from '../limits.ts';
import { complain } from '../protocol/errors.ts';
import { clientReason } from './client-reason.ts';
import { decodeFile } from './decode.ts';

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

const CODE_PAGES = new Map([
  ['ar', 'windows-1256'],
  ['zh', 'gbk'],
]);

/** `language` is the host's. Excel saves a plain CSV in the code page that goes with it. */
export function decodePhraseList(bytes: Uint8Array, language = 'en'): string {
  if (bytes.length > MOST_LIST_BYTES) refuseLongList();
  const text = decodeFile(bytes, CODE_PAGES.get(language.slice(0, 2)));
  return NOT_TEXT.test(text) ? complain('invalid', clientReason('list-not-text')) : text;
}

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

import { Refusal } from '../../../shared/protocol/errors.ts';
import type { SaveLine } from '../../engine/definition.ts';
import { foldForms, lineWithKey, quote, refuseLine, refuseUnknownLine } from '../../engine/saves/save-format.ts';
import { COLUMNS, ROWS } from './board.ts';
import { isNotation, isScoredRun, parseNotation, parseScoredRun, wordsIn } from './notation.ts';
import { isPictureFrame, isPictureRow } from './save-picture.ts';

interface Column {
  column: string;
  line: SaveLine;
}

/** What could be a title, but starts a link, an observation, an array or letters run together. */
const OPENS_NOTATION =
  /[?&]pos=|\/review\/connect-four\/|\bboard["']? ?[:=] ?\S*\[|^(np\.)?array\(|^(1\W+)?[a-g]{2}[a-g\d\W]*$/i;
const keys = ['moves', 'redo', 'resigned'];
const isDecoration = ({ key, value }: SaveLine) => !/[\p{L}\p{N}]/u.test(key + value);

/** Words, and not more columns than words: "Game 3" is a title, while "4 4 five 3" is a list with a mistake. */
function isTitle(line: SaveLine): boolean {
  const text = `${line.key} ${line.value}`;
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  const columns = text.match(/(?<![\d/.:-])\b[1-7]+\b(?![/.:-]\d)/g)?.length ?? 0;
  return !keys.includes(line.key) && !isPictureRow(line) && words > 0 && columns <= words;
}

export function withoutTitle(lines: SaveLine[]): SaveLine[] {
  const start = lines.findIndex((line) => isPictureRow(line) || !(isTitle(line) || isDecoration(line)));
  return start < 0 ? [] : lines.slice(start);
}

/** A colon in a link or an observation marks no key. */
const textOf = (lines: SaveLine[]) =>
  lines.map(({ key, value }) => foldForms(key && !keys.includes(key) ? `${key}:${value}` : value)).join('\n');

/**
 * The lines of a bare file that is in another tool's notation. A link or `ddec` also passes for a title, which it is
 * when columns follow.
 */
export function notationLines(all: SaveLine[]): SaveLine[] | undefined {
  if (all.some((line) => keys.includes(line.key) || isPictureFrame(line))) return undefined;
  const below = withoutTitle(all);
  const isList = below.length > 0 && !isNotation(textOf(below)) && !/[{}]/.test(textOf(all));
  if (isList) return undefined;
  const titles = all.slice(0, all.length - below.length);
  const start = titles.findIndex((line) => OPENS_NOTATION.test(textOf([line])));
  const lines = start < 0 ? below : all.slice(start);
  return isNotation(textOf(lines)) ? lines : undefined;
}

function columnsFrom(line: SaveLine, parse: () => string): Column[] {
  try {
    return Array.from(parse(), (column) => ({ column, line }));
  } catch (error) {
    if (error instanceof Refusal) refuseLine(line, error.problem);
    throw error;
  }
}

/** A solver's test file has a score after the columns. */
export function scoredColumnsIn(lines: SaveLine[]): Column[] | undefined {
  const [first, second] = lines;
  const words = wordsIn(textOf(lines));
  if (first && isScoredRun(words)) return columnsFrom(first, () => parseScoredRun(words));
  const isTestLine = (line: SaveLine) => /^\W*\d{3}/.test(line.value) && isScoredRun(wordsIn(textOf([line])));
  if (second && lines.every(isTestLine)) refuseLine(second, 'position-twice');
  return undefined;
}

/** Each column of a list, with the line that it stands on, as far as one more than a board can hold. */
export function columnsIn(lines: SaveLine[]): Column[] {
  const text = textOf(lines);
  if (lines[0] && isNotation(text)) return columnsFrom(lines[0], () => parseNotation(text));
  const columns = [];
  for (const line of lines) {
    const words = foldForms(line.value)
      .replace(/(?<=\d)\.$/, '')
      .split(/[ ,;"'“”‘’[\]\p{Default_Ignorable_Code_Point}]+/u);
    for (const word of words) {
      if (!/^\d*$/.test(word)) refuseLine(line, 'not-a-column', { text: quote(word) });
      for (const column of word) if (columns.push({ column, line }) > COLUMNS * ROWS) return columns;
    }
  }
  return columns;
}

/** A list goes on over the lines below its key. In a file without the key, the moves are the list that stands alone. */
export function sortLines(lines: SaveLine[]) {
  const parts = { moves: [] as SaveLine[], redo: [] as SaveLine[], picture: [] as SaveLine[] };
  let list = lineWithKey(lines, 'moves') ? undefined : parts.moves;
  lineWithKey(lines, 'redo');
  for (const line of lines) {
    if (line.key === 'moves' || line.key === 'redo') list = parts[line.key];
    else if (line.key === 'resigned' || isPictureFrame(line) || isPictureRow(line)) list = undefined;
    else if (isDecoration(line)) continue;
    else if (line.key !== '' || !list) refuseUnknownLine(line);
    (isPictureRow(line) ? parts.picture : list)?.push(line);
  }
  return parts;
}

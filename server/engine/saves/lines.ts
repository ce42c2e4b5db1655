import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import { hasEndlessMarks } from '../../../shared/text/names.ts';
import { STATE_KEY } from './json-save.ts';
import { isPlayerLine } from './players.ts';
import type { SaveLine } from '../definition.ts';
import { foldForms, refuseLine } from './save-format.ts';

const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
/** A line that is neither blank nor a note. One search passes over all the others, however many they are. */
const TELLING_LINE = /^(?![^\S\n\r\u2028\u2029]*#)(?=.*?[^\s,;\p{Default_Ignorable_Code_Point}]).+/gmu;

/** Old tools' end-of-file marks, and a terminal's colours. */
function trimMarks(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(COLOUR_CODE, '');
}

function breaksBetween(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let at = start; at < end; at++) {
    const unit = text[at];
    if (unit === '\n' || unit === '\u2028' || unit === '\u2029' || (unit === '\r' && text[at + 1] !== '\n')) breaks++;
  }
  return breaks;
}

function readLine(tidy: string, number: number): SaveLine {
  if (tidy.length > limits.saveLineLength) {
    refuseLine({ number }, 'line-too-long', { most: limits.saveLineLength });
  }
  if (hasEndlessMarks(tidy)) refuseLine({ number }, 'line-accents');
  const colon = tidy.search(/[:：]/);
  const key = foldForms(tidy.slice(0, Math.max(colon, 0)))
    .trim()
    .toLowerCase();
  return { number, key, value: key ? tidy.slice(colon + 1).trim() : tidy };
}

/**
 * The lines that say something: no blank ones, no notes. They are bounded here, in length and number, so that no
 * game's reader can be made to take long. Each is given before the next is looked at.
 */
export function* linesIn(file: string): Generator<SaveLine> {
  const text = trimMarks(file).replaceAll('\u0085', '\u2028');
  const zero = text.indexOf('\0');
  if (zero >= 0) {
    refuseLine({ number: 1 + breaksBetween(text, 0, zero) }, because('file-not-text'));
  }
  let [number, countedTo, lines, stateLines, length] = [1, 0, 0, 0, 0];
  for (const { 0: raw, index } of text.matchAll(TELLING_LINE)) {
    number += breaksBetween(text, countedTo, index);
    countedTo = index;
    const tidy = raw.replace(/\s{2,}|[^\S ]/g, ' ').trim();
    const line = readLine(tidy, number);
    // These are only joined and parsed as JSON, so there can be more of them.
    if (line.key === STATE_KEY) stateLines++;
    // A full room's names would use up the length, and no game reads them.
    else [lines, length] = [lines + 1, length + (isPlayerLine(line) ? 0 : tidy.length)];
    if (lines > limits.saveFileLines || stateLines > limits.saveStateLines || length > limits.saveContentLength) {
      refuseLine(line, 'file-overfull');
    }
    yield line;
  }
}

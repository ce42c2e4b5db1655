import { refuseLine, type SaveLine } from '../games/save-format.ts';

const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

/** Byte-order marks, also one read as Windows-1252, old tools' end-of-file marks, and a terminal's colours. */
function trimMarks(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^ï»¿/, '').replaceAll('\uFEFF', '').replace(COLOUR_CODE, '');
}

/** The lines that say something: no blank ones, no notes. */
export function splitLines(text: string): SaveLine[] {
  return trimMarks(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .flatMap((raw, index) => {
      const number = index + 1;
      const tidy = raw.replace(/\s+/g, ' ').trim();
      if (tidy.includes('\0')) refuseLine({ number }, 'This is not plain text, so it is not a save file.');
      if (tidy.startsWith('#') || /^[ ,;\p{Default_Ignorable_Code_Point}]*$/u.test(tidy)) return [];
      const colon = tidy.search(/[:：]/);
      const key = tidy.slice(0, Math.max(colon, 0)).normalize('NFKC').trim().toLowerCase();
      return { number, key, value: key ? tidy.slice(colon + 1).trim() : tidy };
    });
}

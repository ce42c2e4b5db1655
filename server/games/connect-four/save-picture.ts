import type { SaveLine } from '../../engine/definition.ts';
import { foldForms, quote, refuseLine } from '../../engine/saves/save-format.ts';
import { COLUMNS, ROWS, seatAt } from './board.ts';

const marks = ['R', 'B'];
const EMPTY = '.';
const contents: Record<string, string> = { R: 'red', B: 'black', [EMPTY]: 'empty' };

/** The cells as marks, the top row first. */
function rowsOf(moves: string): string[][] {
  return Array.from({ length: ROWS }, (_, down) =>
    Array.from({ length: COLUMNS }, (_, across) => marks[seatAt(moves, across + 1, ROWS - down) ?? -1] ?? EMPTY),
  );
}

/** The column numbers are part of the frame, so that they cannot be read as moves. */
export function writePicture(moves: string): string[] {
  return [...rowsOf(moves).map((row) => `| ${row.join(' ')} |`), '+-1-2-3-4-5-6-7-+'];
}

const marksIn = ({ value }: SaveLine) =>
  foldForms(value)
    .toUpperCase()
    .replace(/[| ,;]/g, '');

export function isPictureRow(line: SaveLine): boolean {
  const cells = marksIn(line);
  if (line.key !== '' || /^[\d+=-]*$/.test(cells)) return false;
  return line.value.startsWith('|') || (cells.length === COLUMNS && [...cells].every((cell) => cell in contents));
}

export const isPictureFrame = ({ key, value }: SaveLine) =>
  key === '' && /^\+\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W*$/.test(value);

/** The picture is for the reader and may be left out, but one that is there has to be true. */
export function checkPicture(lines: SaveLine[], moves: string): void {
  const last = lines.at(-1);
  if (last && lines.length !== ROWS) refuseLine(last, 'picture-rows', { count: lines.length, expected: ROWS });
  const rows = rowsOf(moves);
  for (const [down, line] of lines.entries()) {
    const cells = [...marksIn(line)];
    if (cells.length !== COLUMNS) refuseLine(line, 'picture-cells', { count: cells.length, expected: COLUMNS });
    for (const [across, cell] of cells.entries()) {
      const expected = rows[down]?.[across] ?? EMPTY;
      if (cell === expected) continue;
      const shown = contents[cell] ?? quote(cell);
      refuseLine(line, 'picture-differs', { shown, column: across + 1, expected: contents[expected] ?? expected });
    }
  }
}

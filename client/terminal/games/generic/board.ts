import { columnName, isAt, pieceOf, rowName, type Grid, type Place, type Rows } from '../../../../shared/games/grid.ts';
import type { Paint } from '../../paint.ts';

const WIDE = /\p{Emoji_Presentation}|\ufe0f|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** The columns of the terminal that a text takes. */
const widthOf = (text: string) =>
  [...new Intl.Segmenter().segment(text)].reduce((sum, { segment }) => sum + (WIDE.test(segment) ? 2 : 1), 0);

/** A board with its coordinates. A star marks each empty cell that one of `places` puts something on. */
export function drawBoard(rows: Rows, { rowsUp }: Grid, places: Place[], paint: Paint): string[] {
  const placings = places.filter(({ from, to }) => !from && to.row !== undefined);
  const pieces = rows.map((cells) => cells.map(pieceOf));
  const letters = (pieces[0] ?? []).map((_, column) => columnName(column));
  const width = Math.max(...[...new Set([...pieces.flat(), ...letters])].map(widthOf));
  const padded = (text: string) => text + ' '.repeat(width - widthOf(text));
  const margin = String(rows.length).length;
  const lines = pieces.map((cells, row) => {
    const drawn = cells.map((piece, column) => {
      if (piece) return padded(piece);
      return placings.some(({ to }) => isAt(to, { row, column })) ? paint('green', padded('*')) : padded('·');
    });
    return `${paint('dim', rowName(row, rows.length, rowsUp).padStart(margin))} ${drawn.join(' ')}`;
  });
  const head = paint('dim', `${' '.repeat(margin)} ${letters.map(padded).join(' ')}`.trimEnd());
  return [head, ...lines].map((line) => `  ${line}`.trimEnd());
}

// How a plug-in's moves and events name the cells of its board.

/** A game's `gridLayout`. Published as part of `parlour/game`, so nothing in it may change its meaning. */
export interface Grid {
  /** The field of the view that holds the board: a list of equal rows, the top one first. */
  field: string;
  /** The number that a move gives to the first row, and to the first column. */
  countFrom: 0 | 1;
  /** The first row is the bottom one, as in chess. */
  rowsUp?: boolean;
  /** The types of move that are played on this board. By default, all that name a cell. */
  moves?: string[];
  chequered?: boolean;
  /** By seat, the piece that shows beside the player's name. */
  pieces?: string[];
  /** The seat that plays from the top, for which the board is turned round. */
  topSeat?: number;
}

/** From 0, from the top left. */
export interface Cell {
  row: number;
  column: number;
}

/** Where a move is played. Without a row, it is anywhere in the column. */
export interface Place {
  from?: Cell;
  to: { row?: number; column: number };
}

export type Rows = unknown[][];

type Fields = Record<string, unknown>;

const isWhole = (value: unknown): value is number => Number.isInteger(value);

export const isPlain = (value: unknown) => typeof value !== 'object' || value === null;

export function isRows(value: unknown): value is Rows {
  if (!Array.isArray(value)) return false;
  const width = Array.isArray(value[0]) ? value[0].length : 0;
  return width > 0 && value.every((row) => Array.isArray(row) && row.length === width && row.every(isPlain));
}

export function rowsIn(view: unknown, field: string): Rows | undefined {
  const value = isPlain(view) ? undefined : (view as Fields)[field];
  return isRows(value) ? value : undefined;
}

/** What stands on a cell. Empty for any of the usual ways to write that nothing does. */
export function pieceOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? '●' : '';
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return text === '.' || text === '·' ? '' : text;
}

/** Lettered as in a spreadsheet: a to z, then aa. */
export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(97 + (column % 26));

export const rowName = (row: number, height: number, rowsUp = false) => String(rowsUp ? height - row : row + 1);

export const cellName = ({ row, column }: Place['to'], height: number, rowsUp = false) =>
  columnName(column) + (row === undefined ? '' : rowName(row, height, rowsUp));

/** The cell that `"e4"`, `[row, column]` or `{row, column}` names, from 0 but with rows in the game's own order. */
function readCell(value: unknown, countFrom: number): Cell | undefined {
  if (typeof value === 'string') {
    const [, letter, number] = /^([a-z])(\d+)$/i.exec(value) ?? [];
    return letter ? { row: Number(number) - 1, column: letter.toLowerCase().charCodeAt(0) - 97 } : undefined;
  }
  if (isPlain(value)) return undefined;
  const fields = value as Fields;
  const pair: unknown[] = Array.isArray(value)
    ? value
    : [fields.row ?? fields.y, fields.column ?? fields.col ?? fields.x];
  const [row, column] = pair;
  if (pair.length !== 2 || !isWhole(row) || !isWhole(column)) return undefined;
  return { row: row - countFrom, column: column - countFrom };
}

function readPlace(item: Fields, countFrom: number): Place | undefined {
  const read = (value: unknown) => readCell(value, countFrom);
  const end = (name: string) =>
    read(item[name]) ?? read([item[`${name}Row`], item[`${name}Column`] ?? item[`${name}Col`]]);
  const [from, to, own] = [end('from'), end('to'), read(item.cell) ?? read(item.square) ?? read(item)];
  if (to) return { from: from ?? own, to };
  if (own) return { from, to: own };
  const column = item.column ?? item.col;
  return isWhole(column) && !('row' in item) ? { to: { column: column - countFrom } } : undefined;
}

/** Whether a move or an event is written as if it named a cell, be that on the board or not. */
export const namesCell = (item: object) => readPlace(item as Fields, 0) !== undefined;

/** Where on the board a move or an event is. Undefined if it names no cell, or one that is not there. */
export function placeOf(item: object, { countFrom, rowsUp }: Grid, rows: Rows): Place | undefined {
  const place = readPlace(item as Fields, countFrom);
  const isThere = ({ row = 0, column }: Place['to']) => column >= 0 && column < (rows[row]?.length ?? 0);
  if (!place || !isThere(place.to) || (place.from && !isThere(place.from))) return undefined;
  const fromTop = <Each extends Place['to']>(cell: Each): Each =>
    rowsUp && cell.row !== undefined ? { ...cell, row: rows.length - 1 - cell.row } : cell;
  return { from: place.from && fromTop(place.from), to: fromTop(place.to) };
}

/** What `{from}`, `{to}` and `{cell}` stand for in a label: the names that the board's edges show. */
export function cellNamesIn(item: object, { countFrom }: Grid): Record<string, string> {
  const { from, to } = readPlace(item as Fields, countFrom) ?? {};
  if (!to || to.column < 0) return {};
  // The rows are still in the game's own order, which is the order that they are numbered in.
  const name = (cell: Place['to']) => cellName(cell, 0);
  return { cell: name(to), to: name(to), ...(from && { from: name(from) }) };
}

export const isAt = (target: Place['to'] | undefined, { row, column }: Cell) =>
  target?.column === column && (target.row ?? row) === row;

/** Undefined if the board has changed its size. */
export function changedCells(before: Rows, after: Rows): Cell[] | undefined {
  if (before.length !== after.length || before[0]?.length !== after[0]?.length) return undefined;
  return after.flatMap((cells, row) =>
    cells.flatMap((value, column) => (value === before[row]?.[column] ? [] : { row, column })),
  );
}

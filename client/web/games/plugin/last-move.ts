import { useRef } from 'preact/hooks';
import { changedCells, pieceOf, placeOf, type Cell, type Grid, type Rows } from '../../../../shared/games/grid.ts';
import type { NumberedEvent } from '../../../../shared/protocol/room.ts';

/** The cells that the latest of these events names, and none after a takeback. Undefined if they do not say. */
function namedBy(events: NumberedEvent[], grid: Grid, rows: Rows): Cell[] | undefined {
  for (const event of [...events].reverse()) {
    if (event.type === 'undo' || event.type === 'redo') return [];
    // An event's `to` lists the seats that get it.
    const { from, to } = placeOf({ ...event, to: undefined }, grid, rows) ?? {};
    if (to?.row !== undefined) return [{ row: to.row, column: to.column }, ...(from ? [from] : [])];
  }
  return undefined;
}

/** Where a piece was only put down, that cell, without all the others that it turned over. */
function movedOn(before: Rows, after: Rows): Cell[] {
  const changed = changedCells(before, after) ?? [];
  const emptyIn = (rows: Rows) => changed.filter(({ row, column }) => pieceOf(rows[row]?.[column]) === '');
  const filled = emptyIn(before);
  const moved = filled.length > 0 && emptyIn(after).length === 0 ? filled : changed;
  // A new deal, or a board that slides as a whole, has no last move to point at.
  return moved.length > 4 ? [] : moved;
}

/** The cells of the last move: those that its event names, or else those that it was seen to change. */
export function useLastMove(rows: Rows | undefined, grid: Grid | undefined, events: NumberedEvent[]): Cell[] {
  const seen = useRef<{ rows: Rows; n: number; cells: Cell[] }>(undefined);
  if (!rows) return [];
  const before = seen.current;
  const hasChanged = !before || changedCells(before.rows, rows)?.length !== 0;
  const fresh = events.filter(({ n }) => !before || n > before.n);
  const named = hasChanged && grid ? namedBy(fresh, grid, rows) : undefined;
  const cells = hasChanged ? (named ?? (before ? movedOn(before.rows, rows) : [])) : before.cells;
  seen.current = { rows, n: events.at(-1)?.n ?? -1, cells };
  return cells;
}

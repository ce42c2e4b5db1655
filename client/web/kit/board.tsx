import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellName, columnName, isAt, rowName, type Cell, type Place } from '../../../shared/games/grid.ts';
import { useTable } from '../match/table-context.ts';
import { Piece } from './piece.tsx';
import './board.css';

interface Props<Move extends Place> {
  /** The board's name, for screen readers. */
  label?: string;
  /** What stands on each cell, by row from the top. An empty cell is `''`. */
  cells: string[][];
  /** The legal moves, each with the cell that it goes `to` and any that it comes `from`. */
  moves?: Move[];
  /** Given every move that fits the taps, which is several for a promotion. */
  onPick?: (moves: Move[]) => unknown;
  /** A move that waits to be confirmed. */
  chosen?: Place;
  /** The cells of the last move. */
  last?: Cell[];
  /** How rows are numbered, or `none` for no coordinates. */
  numbering?: 'down' | 'up' | 'none';
  chequered?: boolean;
  /** Seen from the top edge. */
  turned?: boolean;
  draw?: (piece: string, cell: Cell) => ComponentChildren;
  /** A piece's name, for screen readers. */
  describe?: (piece: string) => string;
}

/** Rows down and columns across, as the board is seen. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));

/** A grid that fills its box. It knows no game: it is told the legal moves, and reports which was picked. */
export function Board<Move extends Place>(props: Props<Move>): VNode {
  const { label = t`Board`, cells, moves = [], onPick, chosen, last = [], numbering = 'down' } = props;
  const { chequered, turned, draw = (piece) => <Piece piece={piece} />, describe = (piece) => piece } = props;
  const { locked, match } = useTable();
  const [height, width] = [cells.length, cells[0]?.length ?? 0];
  const board = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Cell>();
  const [lifting, setLifting] = useState<{ cell: Cell; decision: typeof match.decision }>();

  const startsAt = (cell: Cell) => moves.some(({ from }) => isAt(from, cell));
  const lifted = lifting?.decision === match.decision && startsAt(lifting.cell) ? lifting.cell : undefined;
  const open = moves.filter(({ from }) => (lifted ? isAt(from, lifted) : !from));
  const movesTo = (cell: Cell) => open.filter(({ to }) => isAt(to, cell));
  const first = focused ?? { row: 0, column: 0, ...(moves[0]?.from ?? moves[0]?.to) };
  const tabStop = { row: within(first.row, height), column: within(first.column, width) };

  function tap(cell: Cell) {
    if (locked) return;
    const isLifted = isAt(lifted, cell);
    const lifts = startsAt(cell) && !isLifted && !(lifted && movesTo(cell).length > 0);
    setLifting(lifts ? { cell, decision: match.decision } : undefined);
    // Where one move starts and another is placed, the second tap places.
    const placings = isLifted ? moves.filter(({ from, to }) => !from && isAt(to, cell)) : [];
    const picked = lifts ? [] : [...movesTo(cell), ...placings];
    if (picked.length > 0) onPick?.(picked);
  }

  function press(event: KeyboardEvent) {
    if (event.key === 'Escape') setLifting(undefined);
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined || across === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const way = turned ? -1 : 1;
    const [row, column] = [within(tabStop.row + down * way, height), within(tabStop.column + across * way, width)];
    board.current?.querySelector<HTMLElement>(`[data-cell="${row} ${column}"]`)?.focus();
  }

  const inOrder = (count: number) => Array.from({ length: count }, (_, at) => (turned ? count - 1 - at : at));
  const [rows, columns] = [inOrder(height), inOrder(width)];

  function square(cell: Cell) {
    const { row, column } = cell;
    const piece = cells[row]?.[column] ?? '';
    const arriving = movesTo(cell);
    const isColumn = arriving.length > 0 && arriving.every(({ to }) => to.row === undefined);
    const looks = {
      dark: chequered && (height - 1 - row + column) % 2 === 0,
      target: arriving.length > 0 && !isColumn,
      drop: isColumn && row === rows[0],
      start: startsAt(cell),
      last: last.some((each) => isAt(each, cell)),
      picked: isAt(lifted, cell) || isAt(chosen?.from, cell) || isAt(chosen?.to, cell),
      taken: piece !== '',
    };
    const words = [
      cellName(cell, height, numbering === 'up'),
      piece ? describe(piece) : t({ message: 'empty', context: 'cell of a board' }),
      looks.last && t({ message: 'last move', context: 'cell of a board' }),
      arriving.length > 0
        ? t({ message: 'play here', context: 'cell of a board' })
        : looks.start && t({ message: 'can move', context: 'piece on a board' }),
    ];
    const hasAxes = numbering !== 'none';
    return (
      <div key={column} role="gridcell">
        <button
          type="button"
          class={[
            'kit-cell',
            ...Object.entries(looks).flatMap(([look, isOn]) => (isOn ? `kit-${look}-cell` : [])),
          ].join(' ')}
          aria-label={words.filter(Boolean).join(', ')}
          aria-disabled={locked || !(looks.start || arriving.length > 0)}
          aria-pressed={looks.picked || undefined}
          tabIndex={isAt(tabStop, cell) ? 0 : -1}
          data-cell={`${row} ${column}`}
          data-focus={(moves.length > 0 && isAt(tabStop, cell)) || undefined}
          data-row={hasAxes && column === columns[0] ? rowName(row, height, numbering === 'up') : undefined}
          data-column={hasAxes && row === rows.at(-1) ? columnName(column) : undefined}
          onFocus={() => setFocused(cell)}
          onClick={() => tap(cell)}
        >
          <span key={piece} class="kit-on-cell">
            {piece && draw(piece, cell)}
          </span>
        </button>
      </div>
    );
  }

  return (
    <div class="kit-board-box">
      <div
        class={`kit-board ${chequered ? 'kit-chequered' : ''}`}
        style={{ '--rows': height, '--columns': width }}
        role="grid"
        aria-label={label}
        dir="ltr"
        ref={board}
        onKeyDown={press}
      >
        {rows.map((row) => (
          <div key={row} role="row">
            {columns.map((column) => square({ row, column }))}
          </div>
        ))}
      </div>
    </div>
  );
}

import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { pieceOf, rowsIn, type Grid } from '../../../../shared/games/grid.ts';
import { PieceShape } from '../../kit/piece.tsx';
import type { MiniatureArt } from '../../match/miniature.ts';

/** In the units of a piece. */
const [CELL, FRAME] = [100, 14];

/** The small picture of a plug-in's board, as a tournament's wall shows it. */
export function miniatureOf({ field, chequered, pieces }: Grid): MiniatureArt<PluginId> {
  const color = chequered ? 'var(--art-ink)' : 'var(--art-cream)';
  const fillOf = (isDark: boolean) => `var(--${chequered ? (isDark ? 'dark-square' : 'light-square') : 'felt'})`;

  function Position({ view }: { view: unknown }) {
    const rows = rowsIn(view, field);
    if (!rows) return null;
    const [width, height] = [(rows[0]?.length ?? 0) * CELL + 2 * FRAME, rows.length * CELL + 2 * FRAME];
    return (
      <svg viewBox={`0 0 ${width} ${height}`} style={{ color }}>
        <rect width={width} height={height} rx={FRAME * 2} fill="var(--walnut)" />
        {rows.flatMap((cells, row) =>
          cells.map(pieceOf).map((piece, column) => (
            <g key={`${row} ${column}`} transform={`translate(${FRAME + column * CELL} ${FRAME + row * CELL})`}>
              <rect
                width={CELL}
                height={CELL}
                fill={fillOf((rows.length - 1 - row + column) % 2 === 0)}
                stroke={chequered ? undefined : '#19503b'}
                stroke-width="3"
              />
              {piece && <PieceShape piece={piece} />}
            </g>
          )),
        )}
      </svg>
    );
  }

  const Mark = ({ seat }: { seat: number }) => (
    <svg viewBox="6 6 88 88" style={{ color }} aria-hidden="true">
      <circle cx="50" cy="50" r="44" fill={fillOf(false)} />
      <PieceShape piece={pieces?.[seat] ?? ''} />
    </svg>
  );
  return { Position, Mark: pieces && Mark };
}

import type { Field, Layout } from '../../../../shared/games/layout.ts';
import type { Paint } from '../../paint.ts';
import { sanitise } from '../../sanitise.ts';
import { wrap } from '../../wording.ts';

const INDENT = '  ';

function inColumns(rows: string[][], gap: string): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join(gap)
      .trimEnd(),
  );
}

const dotted = (cells: string[]) => cells.map((cell) => cell || '·');

function linesOf(layout: Layout, paint: Paint, width: number): string[] {
  switch (layout.kind) {
    case 'text':
      return wrap(layout.text, width);
    case 'list':
      return wrap(dotted(layout.items).join(', '), width);
    case 'grid':
      return inColumns(layout.rows.map(dotted), ' ');
    case 'table': {
      const [head = '', ...rows] = inColumns([layout.columns, ...layout.rows], '  ');
      return [paint('dim', head), ...rows];
    }
    case 'fields':
      return drawSafeFields(layout.fields, paint, width);
  }
}

function drawSafeFields(fields: Field[], paint: Paint, width: number): string[] {
  return fields.flatMap(({ heading, layout }) => {
    const lines = linesOf(layout, paint, width - INDENT.length);
    const [first = ''] = lines;
    const fitsBeside = lines.length === 1 && layout.kind !== 'fields' && heading.length + first.length + 2 <= width;
    return fitsBeside ? `${heading}: ${paint('bold', first)}` : [`${heading}:`, ...lines.map((line) => INDENT + line)];
  });
}

/** The names of a view's fields may be a player's text, and only values have been made safe so far. */
export const drawFields = (fields: Field[], paint: Paint, width: number) =>
  drawSafeFields(sanitise(fields), paint, width);

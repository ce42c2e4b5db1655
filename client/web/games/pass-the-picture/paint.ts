import { ERASER, inks, PAPER_SIZE, widths } from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { Point, Stroke } from '../../../../shared/games/pass-the-picture/strokes.ts';

export type Pen = CanvasRenderingContext2D;

/** Pixels across a drawing's canvas, whatever its size on the screen. */
export const CANVAS_SIZE = 1024;

export function penOf(canvas: HTMLCanvasElement | null): Pen {
  const pen = canvas?.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/** Blanks the canvas, and makes its units the paper's. */
export function clearPaper(pen: Pen): void {
  const scale = pen.canvas.width / PAPER_SIZE;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.fillStyle = inks[ERASER];
  pen.fillRect(0, 0, PAPER_SIZE, PAPER_SIZE);
}

const between = (one: Point, other: Point) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2] as const;

/**
 * Paints a stroke's points from `from` up to `to`. Each bends a curve between the midpoints on either side of it, so
 * a stroke is smooth, and the same whether it is painted whole or piece by piece.
 */
export function paintStroke(pen: Pen, { ink, width, points }: Stroke, from = 0, to = points.length): void {
  pen.strokeStyle = pen.fillStyle = inks[ink] ?? inks[1];
  pen.lineWidth = widths[width] ?? widths[0];
  pen.lineCap = pen.lineJoin = 'round';
  if (from === 0 && points[0]) {
    pen.beginPath();
    pen.arc(...points[0], pen.lineWidth / 2, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.beginPath();
  points.slice(from, to).forEach((point, offset) => {
    if (offset === 0) pen.moveTo(...between(points[from - 1] ?? point, point));
    pen.quadraticCurveTo(...point, ...between(point, points[from + offset + 1] ?? point));
  });
  pen.stroke();
}

export const countPoints = (strokes: Stroke[]) => strokes.reduce((sum, { points }) => sum + points.length, 0);

/** Paints a drawing's points from `from` up to `to`, counted through all its strokes. */
export function paintStrokes(pen: Pen, strokes: Stroke[], from = 0, to = Infinity): void {
  let before = 0;
  for (const stroke of strokes) {
    const after = before + stroke.points.length;
    if (after > from && before < to) paintStroke(pen, stroke, Math.max(from - before, 0), to - before);
    before = after;
  }
}

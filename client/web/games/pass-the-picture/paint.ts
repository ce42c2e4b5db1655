import { isFill, layersOf, pathOfFill } from '../../../../shared/games/pass-the-picture/fills.ts';
import {
  ERASER,
  inks,
  PAPER_SIZE,
  widths,
  type Point,
  type Stroke,
} from '../../../../shared/games/pass-the-picture/strokes.ts';

export type Pen = CanvasRenderingContext2D;

/** Pixels across a drawing's canvas, whatever its size on the screen. */
export const CANVAS_SIZE = 1024;

export function penOf(canvas: HTMLCanvasElement | null): Pen {
  const pen = canvas?.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

export const makePen = (width: number, height: number) =>
  penOf(Object.assign(document.createElement('canvas'), { width, height }));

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

/** Starts the canvas afresh, in the paper's units, with lines on nothing. The eraser cuts through them. */
export function paintLines(pen: Pen, lines: Stroke[]): void {
  const scale = pen.canvas.width / PAPER_SIZE;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, PAPER_SIZE, PAPER_SIZE);
  for (const line of lines) {
    pen.globalCompositeOperation = line.ink === ERASER ? 'destination-out' : 'source-over';
    paintStroke(pen, line);
  }
}

/** Replaces what is on the canvas. The lines come first, and the ground is slid under them, from the newest down. */
export function paintDrawing(pen: Pen, strokes: Stroke[]): void {
  const { ground, lines } = layersOf(strokes);
  paintLines(pen, lines);
  pen.globalCompositeOperation = 'destination-over';
  for (const stroke of ground.reverse()) {
    pen.fillStyle = inks[stroke.ink] ?? inks[1];
    if (isFill(stroke)) pen.fill(new Path2D(pathOfFill(stroke)), 'evenodd');
    else paintStroke(pen, stroke);
  }
  pen.fillStyle = inks[ERASER];
  pen.fillRect(0, 0, PAPER_SIZE, PAPER_SIZE);
  pen.globalCompositeOperation = 'source-over';
}

/** Takes a canvas that shows a drawing's first `from` points, counted through all its strokes, on to `to`. */
export function paintOn(pen: Pen, strokes: Stroke[], from: number, to: number): void {
  let before = 0;
  const due = strokes.flatMap((stroke, place) => {
    const start = before;
    before += stroke.points.length;
    return before > from && start < to ? { stroke, place, start } : [];
  });
  const fill = due.findLast(({ stroke, start }) => start >= from && isFill(stroke));
  if (fill) paintDrawing(pen, strokes.slice(0, fill.place + 1));
  for (const { stroke, place, start } of due) {
    if (place > (fill?.place ?? -1) && !isFill(stroke)) paintStroke(pen, stroke, Math.max(from - start, 0), to - start);
  }
}

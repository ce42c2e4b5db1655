import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PAPER_SIZE, POINT_LENGTH, STROKE_OVERHEAD } from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { Point, Stroke } from '../../../../shared/games/pass-the-picture/strokes.ts';
import { CANVAS_SIZE, clearPaper, paintStroke, paintStrokes, penOf } from './paint.ts';

export type Brush = Omit<Stroke, 'points'>;

/** A point nearer than this to the last is a tremble. */
const LEAST_STEP = 12;
/** So that a 240 Hz pen uses no more ink than a finger. */
const LEAST_GAP_MS = 12;

interface Props {
  strokes: Stroke[];
  brush: Brush;
  /** How much longer the drawing's text may grow. */
  inkLeft: number;
  /** Ends the stroke in progress, and takes no more. */
  frozen: boolean;
  onStroke: (stroke: Stroke) => void;
}

function pointOf({ clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const onPaper = (share: number) => Math.min(Math.max(Math.round(share * PAPER_SIZE), 0), PAPER_SIZE - 1);
  return [onPaper((clientX - left) / width), onPaper((clientY - top) / height)];
}

/** Paints under the pointer straight away, without a render, and reports each stroke as it ends. */
export function Pad({ strokes, brush, inkLeft, frozen, onStroke }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const live = useRef<{ stroke: Stroke; pointer: number; at: number }>(undefined);
  const hasSeenPen = useRef(false);
  const mostPoints = Math.floor((inkLeft - STROKE_OVERHEAD) / POINT_LENGTH);

  function repaint() {
    const pen = penOf(canvas.current);
    clearPaper(pen);
    paintStrokes(pen, live.current ? [...strokes, live.current.stroke] : strokes);
  }

  function begin(event: PointerEvent & { currentTarget: HTMLCanvasElement }) {
    const { pointerType, pointerId, button, currentTarget, timeStamp } = event;
    hasSeenPen.current ||= pointerType === 'pen';
    // Beside a pen, a touch is the hand that holds it.
    const isPalm = pointerType === 'touch' && hasSeenPen.current;
    if (frozen || isPalm || button !== 0 || mostPoints < 1) return;
    // A finger that only rests on the paper gives way to one that draws.
    if (live.current && live.current.stroke.points.length > 2 && pointerType !== 'pen') return;
    const replaces = !!live.current;
    currentTarget.setPointerCapture(pointerId);
    live.current = { stroke: { ...brush, points: [pointOf(event, currentTarget)] }, pointer: pointerId, at: timeStamp };
    if (replaces) repaint();
    else paintStroke(penOf(currentTarget), live.current.stroke);
  }

  function extend(event: PointerEvent, gapMs: number) {
    if (live.current?.pointer !== event.pointerId || !canvas.current) return;
    const { stroke, at } = live.current;
    const { points } = stroke;
    const point = pointOf(event, canvas.current);
    const [x, y] = points[points.length - 1] ?? point;
    if (event.timeStamp - at < gapMs || Math.hypot(point[0] - x, point[1] - y) < LEAST_STEP) return;
    if (points.length >= mostPoints) return end();
    points.push(point);
    live.current.at = event.timeStamp;
    paintStroke(penOf(canvas.current), stroke, points.length - 2, points.length - 1);
  }

  function end() {
    const stroke = live.current?.stroke;
    live.current = undefined;
    if (stroke) onStroke(stroke);
  }

  const lift = ({ pointerId }: PointerEvent) => live.current?.pointer === pointerId && end();

  useLayoutEffect(repaint, [strokes]);
  useLayoutEffect(() => (frozen ? end() : undefined), [frozen]);

  return (
    <canvas
      ref={canvas}
      class="pp-paper pp-pad"
      width={CANVAS_SIZE}
      height={CANVAS_SIZE}
      role="img"
      aria-label={t`Your drawing`}
      onPointerDown={begin}
      onPointerMove={(event) => extend(event, LEAST_GAP_MS)}
      onPointerUp={(event) => {
        extend(event, 0);
        lift(event);
      }}
      onPointerCancel={lift}
      onContextMenu={(event) => event.preventDefault()}
      // Safari on a phone would answer a quick second stroke with its magnifier.
      onTouchStart={(event) => event.preventDefault()}
    />
  );
}

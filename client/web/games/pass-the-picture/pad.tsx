import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  PAPER_SIZE,
  POINT_LENGTH,
  STROKE_OVERHEAD,
  type Point,
  type Stroke,
} from '../../../../shared/games/pass-the-picture/strokes.ts';
import { showProblem } from '../../ui/notices.tsx';
import { BUCKET, fillAt } from './bucket.ts';
import { Contact, judgeLanding, judgeStroke } from './contacts.ts';
import { CANVAS_SIZE, countPoints, paintDrawing, paintStroke, penOf } from './paint.ts';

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
  /** By pointer, in the order of landing. */
  const contacts = useRef(new Map<number, Contact>()).current;
  const all = () => [...contacts.values()];
  const liveStrokes = () => all().flatMap(({ draws, stroke }) => (draws && stroke.width !== BUCKET ? stroke : []));
  const hasInkFor = (added: Stroke[]) => added.length * STROKE_OVERHEAD + countPoints(added) * POINT_LENGTH <= inkLeft;

  const repaint = () => paintDrawing(penOf(canvas.current), [...strokes, ...liveStrokes()]);

  function pour({ ink, points: [point] }: Stroke) {
    const fill = point && fillAt(point, ink, strokes);
    if (fill && hasInkFor([fill])) onStroke(fill);
    else if (fill) showProblem(t`The page is full. Undo makes room.`);
  }

  function begin(event: PointerEvent & { currentTarget: HTMLCanvasElement }) {
    const { pointerId, button, currentTarget } = event;
    const contact = new Contact(event, { ...brush, points: [pointOf(event, currentTarget)] });
    if (frozen || button !== 0 || !hasInkFor([contact.stroke])) return;
    currentTarget.setPointerCapture(pointerId);
    judgeLanding(contact, all());
    contacts.set(pointerId, contact);
    if (contacts.size > 1) repaint();
    else if (contact.draws && brush.width !== BUCKET) paintStroke(penOf(currentTarget), contact.stroke);
  }

  function extend(event: PointerEvent, gapMs: number) {
    const contact = contacts.get(event.pointerId);
    if (!contact || !canvas.current) return;
    const { stroke, at, draws: drew } = contact;
    contact.measure(event);
    if (contact.draws !== drew) repaint();
    if (stroke.width === BUCKET) return;
    const { points } = stroke;
    const point = pointOf(event, canvas.current);
    const [x, y] = points[points.length - 1] ?? point;
    if (event.timeStamp - at < gapMs || Math.hypot(point[0] - x, point[1] - y) < LEAST_STEP) return;
    points.push(point);
    contact.at = event.timeStamp;
    if (!contact.draws) return;
    if (hasInkFor(liveStrokes()))
      return paintStroke(penOf(canvas.current), stroke, points.length - 2, points.length - 1);
    points.pop();
    end(event.pointerId);
  }

  /** A touch that is `cutShort`, by the system or by the end of the round, counts only if it has travelled. */
  function end(pointer: number, cutShort = false) {
    const contact = contacts.get(pointer);
    if (!contact) return;
    if (cutShort) contact.doubt();
    const isMark = contact.draws && hasInkFor([contact.stroke]);
    if (isMark) judgeStroke(contact, all());
    contacts.delete(pointer);
    if (!isMark) repaint();
    else if (contact.stroke.width === BUCKET) pour(contact.stroke);
    else onStroke(contact.stroke);
  }

  useLayoutEffect(repaint, [strokes]);
  useLayoutEffect(() => {
    if (frozen) for (const pointer of contacts.keys()) end(pointer, true);
  }, [frozen]);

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
        end(event.pointerId);
      }}
      onPointerCancel={({ pointerId }) => end(pointerId, true)}
      onContextMenu={(event) => event.preventDefault()}
      // Safari on a phone would answer a quick second stroke with its magnifier.
      onTouchStart={(event) => event.preventDefault()}
    />
  );
}

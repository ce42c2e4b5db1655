import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isStill } from '../../device/motion.ts';
import { useDrawing, type Fetch } from './load-drawing.ts';
import { CANVAS_SIZE, countPoints, paintDrawing, paintOn, penOf } from './paint.ts';

/** A doodle is not over in a blink, and a masterpiece does not hold up the show. */
const replayMs = (points: number, isBrisk?: boolean) => Math.min(800 + points * 6, isBrisk ? 1200 : 4000);

interface Props {
  id: string;
  label: string;
  fetch: Fetch;
  /** It draws itself, stroke by stroke, when it first appears. */
  replays?: boolean;
  /** The page turns by itself in a few seconds. */
  isBrisk?: boolean;
}

export function Drawing({ id, label, fetch, replays, isBrisk }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokes = useDrawing(id, fetch);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const pen = penOf(canvas.current);
    if (!strokes || !replays || isStill()) return paintDrawing(pen, strokes ?? []);
    paintDrawing(pen, []);
    const points = countPoints(strokes);
    const start = performance.now();
    let painted = 0;
    let frame = requestAnimationFrame(function advance() {
      const due = Math.ceil((points * (performance.now() - start)) / replayMs(points, isBrisk));
      paintOn(pen, strokes, painted, due);
      painted = due;
      if (painted < points) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [strokes]);
  if (strokes?.length === 0) return <p class="pp-hidden soft">{t`This drawing cannot be shown here.`}</p>;
  return (
    <canvas
      ref={canvas}
      class="pp-paper"
      width={CANVAS_SIZE}
      height={CANVAS_SIZE}
      role="img"
      aria-label={label}
      aria-busy={!strokes}
    />
  );
}

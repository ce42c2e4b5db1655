import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isStill } from '../../device/motion.ts';
import { useDrawing, type Fetch } from './load-drawing.ts';
import { CANVAS_SIZE, clearPaper, countPoints, paintStrokes, penOf } from './paint.ts';

/** A doodle is not over in a blink, and a masterpiece does not hold up the show. */
const replayMs = (points: number) => Math.min(800 + points * 6, 4000);

interface Props {
  id: string;
  label: string;
  fetch: Fetch;
  /** It draws itself, stroke by stroke, when it first appears. */
  replays?: boolean;
}

export function Drawing({ id, label, fetch, replays }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokes = useDrawing(id, fetch);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const pen = penOf(canvas.current);
    clearPaper(pen);
    if (!strokes) return undefined;
    if (!replays || isStill()) return paintStrokes(pen, strokes);
    const points = countPoints(strokes);
    const start = performance.now();
    let painted = 0;
    let frame = requestAnimationFrame(function advance() {
      const due = Math.ceil((points * (performance.now() - start)) / replayMs(points));
      paintStrokes(pen, strokes, painted, due);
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

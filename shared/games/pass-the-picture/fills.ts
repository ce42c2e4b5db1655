// A fill is written as a stroke, so that whatever stores, merges or reads strokes takes it as it is. Its points are the
// outlines of the area, as the device that made it found them, so every other device paints exactly the same.
import { ERASER, PAPER_SIZE, type Point, type Stroke } from './strokes.ts';

/** A triangle too small to see, or for a hand to draw, which tells a fill from a line. */
const markAt = ([x, y]: Point): Point[] => [
  [x, y],
  [x + 1, y],
  [x, y + 1],
  [x, y],
];

const isSame = (one: Point, other: Point | undefined) => one[0] === other?.[0] && one[1] === other[1];

export const isFill = ({ points }: Stroke) =>
  !!points[0] && markAt(points[0]).every((point, place) => isSame(point, points[place]));

/** Each outline ends on its first point. */
export function makeFill(ink: number, outlines: Point[][]): Stroke {
  const [x, y] = outlines[0]?.[0] ?? [0, 0];
  const mark = markAt([Math.min(x, PAPER_SIZE - 2), Math.min(y, PAPER_SIZE - 2)]);
  return { ink, width: 0, points: [...mark, ...outlines.flat()] };
}

/** As SVG path data, to be filled by the even-odd rule. */
export function pathOfFill({ points }: Stroke): string {
  let start: Point | undefined;
  const steps = points.slice(markAt([0, 0]).length).map((point) => {
    const command = start ? 'L' : 'M';
    start = isSame(point, start) ? undefined : (start ?? point);
    // The last coordinate stands for the paper's edge, which would otherwise show as a hairline.
    return command + point.map((value) => (value === PAPER_SIZE - 1 ? PAPER_SIZE : value)).join(' ');
  });
  return steps.join('');
}

/** Fills lie under all lines, so they leave no halo and hide nothing. The eraser is in both layers. */
export const layersOf = (strokes: Stroke[]) => ({
  ground: strokes.filter((stroke) => stroke.ink === ERASER || isFill(stroke)),
  lines: strokes.filter((stroke) => !isFill(stroke)),
});

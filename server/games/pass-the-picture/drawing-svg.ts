import { isFill, layersOf, pathOfFill } from '../../../shared/games/pass-the-picture/fills.ts';
import {
  ERASER,
  inks,
  PAPER_SIZE,
  parseDrawing,
  widths,
  type Point,
  type Stroke,
} from '../../../shared/games/pass-the-picture/strokes.ts';

const between = ([x, y]: Point, [toX, toY]: Point) => `${(x + toX) / 2} ${(y + toY) / 2}`;

/** As the screen paints it: each point bends a curve between the midpoints on either side. */
function lineIn(colour: string | undefined, { width, points }: Stroke): string {
  const curves = points.map((point, at) => `Q${point.join(' ')} ${between(point, points[at + 1] ?? point)}`);
  return `<path stroke="${colour}" stroke-width="${widths[width]}" d="M${points[0]?.join(' ')}${curves.join('')}"/>`;
}

const pathOf = (stroke: Stroke) =>
  isFill(stroke)
    ? `<path fill="${inks[stroke.ink]}" fill-rule="evenodd" d="${pathOfFill(stroke)}"/>`
    : lineIn(inks[stroke.ink], stroke);

/** Where a line was erased, a later fill shows, so the eraser is a mask and not paint. */
function inLayers(strokes: Stroke[]): string[] {
  const { ground, lines } = layersOf(strokes);
  return [
    ...ground.map(pathOf),
    `<mask id="unerased" maskUnits="userSpaceOnUse" x="0" y="0" width="${PAPER_SIZE}" height="${PAPER_SIZE}">`,
    ...lines.map((line) => lineIn(line.ink === ERASER ? '#000' : '#fff', line)),
    '</mask><g mask="url(#unerased)">',
    ...lines.filter(({ ink }) => ink !== ERASER).map(pathOf),
    '</g>',
  ];
}

export function svgOf(drawing: unknown): string {
  const strokes = parseDrawing(String(drawing));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="0 0 ${PAPER_SIZE} ${PAPER_SIZE}">`,
    `<rect width="100%" height="100%" fill="${inks[ERASER]}"/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ...(strokes.some(isFill) ? inLayers(strokes) : strokes.map(pathOf)),
    '</g></svg>\n',
  ].join('\n');
}

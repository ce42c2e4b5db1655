import { layersOf, makeFill } from '../../../../shared/games/pass-the-picture/fills.ts';
import {
  inks,
  PAPER_SIZE,
  widths,
  type Point,
  type Stroke,
} from '../../../../shared/games/pass-the-picture/strokes.ts';
import { flood } from './flood.ts';
import { CANVAS_SIZE, makePen, paintDrawing, paintLines } from './paint.ts';

/** A brush has this in place of a line's width. */
export const BUCKET = widths.length;

const SCALE = PAPER_SIZE / CANVAS_SIZE;
/** Of 255. The soft edge of a line is no wall, so a fill reaches into sharp corners. */
const SOLID = 192;
/** Of 255, in red, green or blue. Any two crayons differ by twice as much. */
const SAME_SHADE = 32;

const toPaper = (value: number) => Math.min(value * SCALE, PAPER_SIZE - 1);

/** The fill for a tap: as far as the colour there goes without crossing a line. Nothing if it would change nothing. */
export function fillAt([atX, atY]: Point, ink: number, strokes: Stroke[]): Stroke | undefined {
  const { ground, lines } = layersOf(strokes);
  const pen = makePen(CANVAS_SIZE, CANVAS_SIZE);
  const readPixels = () => pen.getImageData(0, 0, CANVAS_SIZE, CANVAS_SIZE).data;
  paintLines(pen, lines);
  const walls = readPixels();
  paintDrawing(pen, ground);
  const colours = readPixels();

  const hasShade = (pixel: number, shade: number[]) =>
    shade.every((value, channel) => Math.abs((colours[pixel * 4 + channel] ?? 0) - value) < SAME_SHADE);
  const [x, y] = [Math.floor(atX / SCALE), Math.floor(atY / SCALE)];
  const tapped = y * CANVAS_SIZE + x;
  const crayon = (inks[ink]?.match(/\w\w/g) ?? []).map((digits) => parseInt(digits, 16));
  if (hasShade(tapped, crayon)) return undefined;

  const shade = [...colours.slice(tapped * 4, tapped * 4 + 3)];
  const isOpen = (pixel: number) => (walls[pixel * 4 + 3] ?? 0) < SOLID && hasShade(pixel, shade);
  const outlines = flood(CANVAS_SIZE, [x, y], isOpen).map((outline) =>
    outline.map(([across, down]): Point => [toPaper(across), toPaper(down)]),
  );
  return outlines.length > 0 ? makeFill(ink, outlines) : undefined;
}

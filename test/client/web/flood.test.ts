import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flood } from '../../../client/web/games/pass-the-picture/flood.ts';
import { isFill, makeFill, pathOfFill } from '../../../shared/games/pass-the-picture/fills.ts';
import { makeDrawing, parseDrawing, type Point } from '../../../shared/games/pass-the-picture/strokes.ts';
import { fuzzing } from '../../support/fuzzing.ts';

const SIZE = 96;
const pixels = Array.from({ length: SIZE * SIZE }, (_, pixel): Point => [pixel % SIZE, Math.floor(pixel / SIZE)]);

/** By the even-odd rule, at the pixel's centre. */
function covers(outlines: Point[][], [x, y]: Point): boolean {
  const crossings = outlines.flatMap((outline) =>
    outline.slice(1).filter(([toX, toY], place) => {
      const [fromX, fromY] = outline[place];
      return fromY > y !== toY > y && fromX + ((y + 0.5 - fromY) / (toY - fromY)) * (toX - fromX) > x + 0.5;
    }),
  );
  return crossings.length % 2 === 1;
}

it('covers all of an area, and nothing beyond the thinnest line round it', () => {
  const coordinate = fc.nat(SIZE - 1);
  const ring = fc.record({ x: coordinate, y: coordinate, radius: fc.integer({ min: 8, max: 60 }) });
  fc.assert(
    fc.property(ring, coordinate, coordinate, ({ x, y, radius }, ...tap) => {
      const beyond = ([atX, atY]: Point) => Math.hypot(atX - x, atY - y) - radius;
      const side = (point: Point) => (Math.abs(beyond(point)) <= 5 ? 0 : Math.sign(beyond(point)));
      const outlines = flood(SIZE, tap, (pixel) => side(pixels[pixel]) !== 0);
      const covered = pixels.filter((point) => covers(outlines, point));
      if (side(tap) === 0) expect(outlines).toEqual([]);
      if (side(tap) !== 0) expect(covered).toContainEqual(tap);
      expect(covered.filter((point) => side(point) === -side(tap))).toEqual([]);
      // Outside, the ring may cut the paper's corners off from one another.
      if (side(tap) < 0) expect(pixels.filter((point) => side(point) < 0 && !covers(outlines, point))).toEqual([]);
    }),
    fuzzing(1, 40),
  );
});

it('leaves a hole for an island, and reaches the paper’s edges', () => {
  const isSea = ([x, y]: Point) => Math.hypot(x - 48, y - 48) > 20;
  const outlines = flood(SIZE, [0, 0], (pixel) => isSea(pixels[pixel]));
  expect(pixels.filter((point) => isSea(point) && !covers(outlines, point))).toEqual([]);
  expect(covers(outlines, [48, 48])).toBe(false);
});

it('writes a fill as a stroke that release 2.0 accepts, and takes no line for one', () => {
  // prettier-ignore
  const outlines: Point[][] = [[[4095, 0], [4095, 90], [0, 90], [4095, 0]], [[9, 9], [20, 9], [9, 20], [9, 9]]];
  const drawing = makeDrawing([makeFill(2, outlines)]);
  expect(drawing).toMatch(/^[0-9][0-2]([\w-]{4})+$/);
  expect(parseDrawing(drawing).filter(isFill).map(pathOfFill)).toEqual([
    'M4096 0L4096 90L0 90L4096 0M9 9L20 9L9 20L9 9',
  ]);
  expect(parseDrawing('10AAAA 10AAAAAAAAAAAAAAAA 11IAIAgAoAwAIAIAIA').some(isFill)).toBe(false);
});

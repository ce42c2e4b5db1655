// The area that the bucket fills, on a square of pixels, as outlines.
import type { Point } from '../../../../shared/games/pass-the-picture/strokes.ts';

/** Pixels by which an area reaches under the lines round it. The thinnest line is ten across. */
const OVERLAP = 3;
/** Pixels by which an outline may stray. Less than the overlap, so that no paper shows. */
const TOLERANCE = 1.5;
/** The corners that one straight side may replace. Each is checked again for every next one. */
const MOST_PASSED = 64;

/** 1 for each pixel that can be reached from `start` without leaving the open ones. */
function reach(size: number, start: number, isOpen: (pixel: number) => boolean): Uint8Array {
  const area = new Uint8Array(size * size);
  const edge: number[] = [];
  function visit(pixel: number) {
    if (area[pixel] !== 0 || !isOpen(pixel)) return;
    area[pixel] = 1;
    edge.push(pixel);
  }
  visit(start);
  for (let pixel = edge.pop(); pixel !== undefined; pixel = edge.pop()) {
    if (pixel % size > 0) visit(pixel - 1);
    if (pixel % size < size - 1) visit(pixel + 1);
    if (pixel >= size) visit(pixel - size);
    if (pixel < area.length - size) visit(pixel + size);
  }
  return area;
}

/** Widens an area by the overlap, and swaps its rows and columns. Done twice, it has grown on every side. */
function widenAndTurn(area: Uint8Array, size: number): Uint8Array {
  const turned = new Uint8Array(area.length);
  for (let y = 0; y < size; y++) {
    let coveredTo = -1;
    for (let x = -OVERLAP; x < size; x++) {
      if (x + OVERLAP < size && area[y * size + x + OVERLAP]) coveredTo = x + 2 * OVERLAP;
      if (x >= 0 && x <= coveredTo) turned[x * size + y] = 1;
    }
  }
  return turned;
}

/** Walks along the pixels' sides with the area on its right, and notes each corner. */
function trace(area: Uint8Array, size: number): Point[][] {
  const has = (x: number, y: number) => x >= 0 && y >= 0 && x < size && y < size && area[y * size + x] === 1;
  const walkedTops = new Uint8Array(area.length);

  function walkFrom(start: Point): Point[] {
    // An outline may pass a corner twice, so it begins halfway along a side.
    const first: Point = [start[0] + 0.5, start[1]];
    const corners = [first];
    let [x, y] = start;
    let [east, south] = [1, 0];
    do {
      if (east === 1) walkedTops[y * size + x] = 1;
      [x, y] = [x + east, y + south];
      const isAhead = (side: number) => has(x + (east - side * south - 1) / 2, y + (south + side * east - 1) / 2);
      const turn = !isAhead(1) ? 1 : isAhead(-1) ? -1 : 0;
      if (turn === 0) continue;
      corners.push([x, y]);
      [east, south] = [-turn * south, turn * east];
    } while (x !== start[0] || y !== start[1] || east !== 1);
    return [...corners, first];
  }

  const outlines: Point[][] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (has(x, y) && !has(x, y - 1) && !walkedTops[y * size + x]) outlines.push(walkFrom([x, y]));
    }
  }
  return outlines;
}

function distanceFromSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const share = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1);
  const along = Math.min(Math.max(share, 0), 1);
  return Math.hypot(x - fromX - along * across, y - fromY - along * down);
}

/** Drops each corner that a straight side passes close to, except on the paper's edge, where no line hides the gap. */
function straighten(corners: Point[], size: number): Point[] {
  const kept: Point[] = [];
  let passed: Point[] = [];
  for (const [place, corner] of corners.entries()) {
    const [from, to] = [kept.at(-1), corners[place + 1]];
    passed.push(corner);
    const mayGo = passed.length <= MOST_PASSED && corner.every((value) => value % size !== 0);
    if (from && to && mayGo && passed.every((each) => distanceFromSegment(each, from, to) <= TOLERANCE)) continue;
    kept.push(corner);
    passed = [];
  }
  return kept;
}

/** Each outline ends on its first point, and holes have their own. None if the pixel at `start` is not open. */
export function flood(size: number, [x, y]: Point, isOpen: (pixel: number) => boolean): Point[][] {
  const area = reach(size, y * size + x, isOpen);
  return trace(widenAndTurn(widenAndTurn(area, size), size), size).map((corners) => straighten(corners, size));
}

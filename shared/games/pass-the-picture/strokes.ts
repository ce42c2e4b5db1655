// A drawing travels as one string, so that a schema can bound the whole of it. Spaces part the strokes. A stroke is
// a digit for its ink, a digit for its width, then each point as two base64url digits of x and two of y.

/** The paper is square, and a coordinate is a whole number below this. */
export const PAPER_SIZE = 4096;

/** The first is the paper's own colour, which erases. Stored drawings refer to inks and widths by place. */
export const inks = [
  '#fffdf7',
  '#2b2024',
  '#e23d32',
  '#f58a1f',
  '#fbd024',
  '#3fa548',
  '#2f7fe0',
  '#8a4fc7',
  '#f78fbe',
  '#96592f',
] as const;
export const ERASER = 0;
export const widths = [40, 110, 340] as const;

export type Point = readonly [x: number, y: number];

export interface Stroke {
  ink: number;
  width: number;
  points: Point[];
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const POINT_LENGTH = 4;
/** The space before a stroke, its ink and its width. */
export const STROKE_OVERHEAD = 3;

const strokePattern = `[0-${inks.length - 1}][0-${widths.length - 1}](?:[A-Za-z0-9_-]{${POINT_LENGTH}})+`;
export const drawingPattern = new RegExp(`^${strokePattern}(?: ${strokePattern})*$`);

const makeCoordinate = (value: number) => DIGITS.charAt(value >> 6) + DIGITS.charAt(value & 63);
const parseCoordinate = (text: string, at: number) =>
  DIGITS.indexOf(text.charAt(at)) * 64 + DIGITS.indexOf(text.charAt(at + 1));

export function makeDrawing(strokes: Stroke[]): string {
  return strokes
    .map(({ ink, width, points }) => `${ink}${width}${points.flat().map(makeCoordinate).join('')}`)
    .join(' ');
}

/** `drawing` is empty or fits `drawingPattern`. */
export function parseDrawing(drawing: string): Stroke[] {
  return (drawing.match(/\S+/g) ?? []).map((stroke) => ({
    ink: Number(stroke[0]),
    width: Number(stroke[1]),
    points: (stroke.slice(2).match(/.{4}/g) ?? []).map((point) => [
      parseCoordinate(point, 0),
      parseCoordinate(point, 2),
    ]),
  }));
}

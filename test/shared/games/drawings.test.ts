import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inks, makeDrawing, PAPER_SIZE, parseDrawing, widths } from '../../../shared/games/pass-the-picture/strokes.ts';
import { checkedMoves } from '../../../shared/games/pass-the-picture/schemas.ts';
import { damaged, fuzzing } from '../../support/fuzzing.ts';

const isAccepted = (drawing: string) => checkedMoves.draw.safeParse({ type: 'draw', drawing }).success;

it('accepts whatever the pad can draw, and reads it back', () => {
  const coordinate = fc.nat(PAPER_SIZE - 1);
  const stroke = fc.record({
    ink: fc.nat(inks.length - 1),
    width: fc.nat(widths.length - 1),
    points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }),
  });
  fc.assert(
    fc.property(fc.array(stroke, { minLength: 1 }), (strokes) => {
      expect(isAccepted(makeDrawing(strokes))).toBe(true);
      expect(parseDrawing(makeDrawing(strokes))).toEqual(strokes);
    }),
    fuzzing(1, 300),
  );
});

it('accepts nothing that the pad could not have drawn', () => {
  const drawings = damaged(['11IAIAgAoAwAIA 22gAgA', '00____', '92A-A-0909 10zzzz 01A_9z'], ['\n', '  ', 'AAAA']);
  fc.assert(
    fc.property(drawings.filter(isAccepted), (drawing) => {
      const strokes = parseDrawing(drawing);
      expect(makeDrawing(strokes)).toBe(drawing);
      for (const { ink, width, points } of strokes) expect(inks[ink] && widths[width] && points[0]).toBeTruthy();
    }),
    fuzzing(1, 300),
  );
});

import { expect, it } from 'vitest';
import { mergeDrawings } from '../../../client/web/games/pass-the-picture/merge-drawings.ts';
import { limits } from '../../../shared/limits.ts';

it.each([
  ['follows theirs where nothing was drawn here', 'a b', 'a b', 'a c d', 'a c d'],
  ['puts what was drawn before the draft arrived on top of it', '', 'x', 'a b', 'a b x'],
  ['keeps what both added', 'a', 'a x', 'a b', 'a b x'],
  ['leaves out what either undid', 'a b c', 'a b x', 'a y', 'a y x'],
  ['does not double a stroke that was sent from here', 'a', 'a x y', 'a x', 'a x y'],
  ['keeps a fill that brings a colour back', 'a', 'a red blue red', 'a red', 'a red blue red'],
])('merging two drawings %s', (_, base, mine, theirs, merged) => {
  expect(mergeDrawings(base, mine, theirs)).toBe(merged);
});

it('merges only as many whole strokes as a page holds', () => {
  const theirs = 'a'.repeat(limits.drawingLength - 4);
  expect(mergeDrawings('', 'xxx yyy', theirs)).toBe(`${theirs} xxx`);
});

import { limits } from '../../../../shared/limits.ts';

const strokesIn = (drawing: string): string[] => drawing.match(/\S+/g) ?? [];

/** Strokes are only ever added at the end, or undone from it. */
function changesSince(base: string[], strokes: string[]) {
  let shared = 0;
  while (shared < base.length && base[shared] === strokes[shared]) shared++;
  return { shared, added: strokes.slice(shared) };
}

/** Joins two drawings that both began as `base`. What either added is there, and what either undid is not. */
export function mergeDrawings(base: string, mine: string, theirs: string): string {
  const start = strokesIn(base);
  const own = changesSince(start, strokesIn(mine));
  const other = changesSince(start, strokesIn(theirs));
  // After a lost answer or a reload, theirs may hold strokes that came from here. Each stands for one, since filling an
  // area with a colour that it had before makes the same stroke again.
  const unsent = [...own.added];
  for (const stroke of other.added) {
    if (unsent.includes(stroke)) unsent.splice(unsent.indexOf(stroke), 1);
  }
  const merged = [...start.slice(0, Math.min(own.shared, other.shared)), ...other.added, ...unsent].join(' ');
  const { drawingLength } = limits;
  return merged.length > drawingLength ? merged.slice(0, merged.lastIndexOf(' ', drawingLength)) : merged;
}

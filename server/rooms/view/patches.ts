import mergePatch from 'json-merge-patch';
import { toKeyed } from '../../../shared/protocol/keyed.ts';
import type { MemberView } from '../../../shared/protocol/messages.ts';
import { memoise } from '../model/memoise.ts';
import { changedFields } from '../model/state.ts';

type Match = NonNullable<MemberView['match']>;

/** Most commits open a decision and give it their own number, which is then not worth sending twice. */
const keyMatch = (match: Match, seq: number) =>
  toKeyed(match.decision === seq ? { ...match, decision: undefined } : match);

function keyedField(view: MemberView, field: keyof MemberView): unknown {
  if (field === 'match' && view.match) return keyMatch(view.match, view.seq);
  return view[field] === undefined ? undefined : toKeyed(view[field]);
}

export const keyedView = (view: MemberView): object => ({
  ...(toKeyed(view) as object),
  match: keyedField(view, 'match'),
});

/** Nothing if they are alike. */
function patchOf(before: unknown, after: unknown): unknown {
  if (after === undefined) return null;
  return mergePatch.generate(before as object, after as object);
}

/** Every table's view has the same objects for these, which can be large, so each pair is compared once. */
const SHARED_FIELDS: string[] = ['members', 'players', 'scoreboard', 'tournament'] satisfies (keyof MemberView)[];
// Remembered by the earlier one, or each object would keep all its forerunners alive.
const sharedPatch = memoise((before: object, after: unknown) => patchOf(toKeyed(before), toKeyed(after)));

/** The JSON Merge Patch from one view's keyed form to the next's. */
export function patchBetween(before: MemberView, after: MemberView): object {
  const patch: Record<string, unknown> = {};
  for (const field of changedFields(before, after)) {
    const old = before[field];
    patch[field] =
      SHARED_FIELDS.includes(field) && typeof old === 'object' && old !== null
        ? sharedPatch(old, after[field])
        : patchOf(keyedField(before, field), keyedField(after, field));
  }
  return patch;
}

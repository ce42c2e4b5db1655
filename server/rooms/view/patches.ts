import { holdsItems, keyedLevel, MARK, toKeyed, type Fields } from '../../../shared/protocol/keyed.ts';
import type { MemberView } from '../../../shared/protocol/messages.ts';
import { memoise } from '../model/memoise.ts';

/** Where a value is in a view. The order of fields matters in a plug-in's `data`, and in each `event` of its `events`. */
type Place = 'unordered' | 'room' | 'events' | 'event' | 'data';

const DATA_FIELDS = new Set(['options', 'view', 'moves', 'hostMoves', 'audienceMoves', 'audienceChoice']);
/** The room reads or adds these, and they are not drawn. */
const EVENT_FIELDS = new Set(['n', 'to']);
/** Every table's view has the same objects for these, which can be large, so each pair is compared once. */
const SHARED_FIELDS = new Set(['members', 'players', 'scoreboard', 'tournament']);
/** Stands for a patch that would leave fields in the wrong order. */
const OUT_OF_ORDER = Symbol('out of order');

function placeOf(name: string, parent: Place): Place {
  if (parent === 'unordered') return parent;
  if (parent !== 'room') return parent === 'events' ? 'event' : 'data';
  if (name === 'events') return name;
  return DATA_FIELDS.has(name) ? 'data' : 'room';
}

/** A merge patch leaves fields where they are, and adds new ones at the end. */
function keepsOrder(before: Fields, after: Fields, place: Place): boolean {
  if ((place !== 'data' && place !== 'event') || holdsItems(after)) return true;
  // JavaScript sorts names that are whole numbers, so a plug-in cannot give them an order.
  const isOrdered = (name: string) =>
    name !== MARK && !/^(0|[1-9]\d{0,8})$/.test(name) && !(place === 'event' && EVENT_FIELDS.has(name));
  const names = Object.keys(after).filter((name) => after[name] !== undefined && isOrdered(name));
  const kept = Object.keys(before).filter(
    (name) => before[name] !== undefined && after[name] !== undefined && isOrdered(name),
  );
  // A client holds the items of a list in the order in which they came, which is not known here.
  return holdsItems(before) ? kept.length === 0 : kept.every((name, at) => name === names[at]);
}

const areEqualLists = (one: unknown, other: unknown) =>
  Array.isArray(one) &&
  Array.isArray(other) &&
  one.length === other.length &&
  one.every((item, at) => item === other[at]);

/** Nothing if they are alike. */
function patchValue(before: unknown, after: unknown, place: Place): unknown {
  const to = keyedLevel(after);
  if (!to) return areEqualLists(before, after) ? undefined : after;
  const from = keyedLevel(before);
  if (!from) return toKeyed(after);
  return keepsOrder(from, to, place) ? patchFields(from, to, place) : OUT_OF_ORDER;
}

const patchFrom = memoise((before: object, after: unknown) => patchValue(before, after, 'unordered'));
const patchTo = memoise((after: object, before: unknown) => patchValue(before, after, 'unordered'));

/** Remembered by the earlier one if there is one, or each object would keep all its forerunners alive. */
const patchShared = (before: unknown, after: unknown) =>
  before ? patchFrom(before, after) : patchTo(after as object, before);

function patchFields(before: Fields, after: Fields, place: Place, shared?: Set<string>) {
  let patch: Fields | undefined;
  for (const name in after) {
    const old = before[name];
    const value = after[name];
    if (value === old || value === undefined) continue;
    const change =
      (old ?? value) && shared?.has(name) ? patchShared(old, value) : patchValue(old, value, placeOf(name, place));
    if (change === OUT_OF_ORDER) return OUT_OF_ORDER;
    if (change !== undefined) (patch ??= {})[name] = change;
  }
  for (const name in before) if (before[name] !== undefined && after[name] === undefined) (patch ??= {})[name] = null;
  return patch;
}

/** Most commits open a decision and give it their own number, which is then not worth sending twice. */
const asSent = (view: MemberView): Fields => ({
  ...view,
  match: view.match?.decision === view.seq ? { ...view.match, decision: undefined } : view.match,
});

export const keyedView = (view: MemberView) => toKeyed(asSent(view)) as object;

/**
 * The JSON Merge Patch from one view's keyed form to the next's. The generic screen draws a plug-in's fields in their
 * order, so for a plug-in there is none if it would change that order, and the whole view has to be sent.
 */
export function patchBetween(before: MemberView, after: MemberView, isPlugin: boolean): object | undefined {
  const patch = patchFields(asSent(before), asSent(after), isPlugin ? 'room' : 'unordered', SHARED_FIELDS);
  return patch === OUT_OF_ORDER ? undefined : (patch ?? {});
}

import fc from 'fast-check';
import mergePatch from 'json-merge-patch';
import { expect, it } from 'vitest';
import { keyedView, patchBetween } from '../../server/rooms/view/patches.ts';
import { fromKeyed, toKeyed } from '../../shared/protocol/keyed.ts';
import type { MemberView } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { fuzzing } from '../support/fuzzing.ts';

const awkward = fc.constantFrom('#', '##', '#a', '__proto__', 'constructor', 'prototype', 'toJSON', '', '0', 'a', 'b');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(fc.constant(null), fc.boolean(), fc.nat(5), awkward),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(tie('object'), { maxLength: 4 }),
    tie('object'),
  ),
  object: fc.dictionary(fc.oneof(awkward, fc.constantFrom('n', 'number', 'id', 'player', 'type')), tie('value'), {
    maxKeys: 3,
    noNullPrototype: true,
  }),
}));
const overTheWire = (sent: unknown) => JSON.parse(JSON.stringify(sent));
const runs = fuzzing(12, 3000);

it('gives back any JSON value', () => {
  fc.assert(
    fc.property(value, (view) => void expect(fromKeyed(overTheWire(toKeyed(view)))).toEqual(view)),
    runs,
  );
});

it('keeps every item of a list that rises by a field named 0', () => {
  const list = [1, 2].map((step) => ({ type: 'row', 0: step }));
  expect(fromKeyed(toKeyed(list))).toEqual(list);
});

const viewWith = (match: object, seq = 1) => ({ seq, match: { decision: 0, ...match } }) as MemberView;
const showing = (view: unknown) => viewWith({ view });

/** What a client with a stock merge patch holds after these views, of which it is sent whole those that have no patch. */
function follow([first, ...later]: MemberView[], isPlugin: boolean): MemberView {
  let [shown, keyed] = [first, overTheWire(keyedView(first))];
  for (const view of later) {
    const patch = patchBetween(shown, view, isPlugin);
    keyed = patch ? mergePatch.apply(keyed, overTheWire(patch)) : overTheWire(keyedView(view));
    shown = view;
  }
  return fromKeyed(keyed) as MemberView;
}

/** Few names and values, so that one view has much of the last, in another order or shape. */
const { similar } = fc.letrec((tie) => ({
  similar: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, 'a', 'b'),
    fc.array(tie('fields'), { maxLength: 2 }),
    tie('fields'),
  ),
  fields: fc
    .array(fc.tuple(fc.constantFrom('a', 'b', 'id', 'n', '#', '0'), fc.option(tie('similar'), { nil: undefined })), {
      maxLength: 4,
    })
    .map((entries) => Object.fromEntries(entries)),
}));
const histories = fc.oneof(...[value, similar].map((each) => fc.array(each, { minLength: 2, maxLength: 4 })));

it('makes the patch that a stock library makes of the two keyed forms', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const [before, after] = history.map(showing);
      expect(patchBetween(before, after, false)).toEqual(
        mergePatch.generate(keyedView(before), keyedView(after)) ?? {},
      );
    }),
    runs,
  );
});

it('leads from any view to any other', () => {
  fc.assert(
    fc.property(histories, (history) => {
      expect(follow(history.map(showing), false).match?.view).toEqual(history.at(-1));
    }),
    runs,
  );
});

it("keeps the order of a plug-in's fields, in its view, moves and events", () => {
  const withData = (data: unknown) =>
    viewWith({ waiting: [{ seat: 0, moves: [{ type: 'say', data }] }], events: [{ type: 'said', data, n: 1 }] });
  fc.assert(
    fc.property(histories, fc.constantFrom(showing, withData), (history, viewOf) => {
      const views = history.map(viewOf);
      expect(JSON.stringify(follow(views, true))).toBe(JSON.stringify(views.at(-1)));
    }),
    runs,
  );
});

it.each([
  ['appears in the middle', { a: 1, c: 3 }, { a: 1, b: 2, c: 3 }],
  ['changes places with another', { a: 1, b: 2 }, { b: 2, a: 1 }],
])("has no patch for a plug-in's field that %s", (_, before, after) => {
  expect(patchBetween(showing(before), showing(after), true)).toBeUndefined();
  expect(patchBetween(showing(before), showing(after), false)).toBeDefined();
});

it.each([
  ['appears at the end', { a: 1 }, { a: 1, b: 2 }, { b: 2 }],
  ['goes from the middle', { a: 1, b: 2, c: 3 }, { a: 1, c: 3 }, { b: null }],
  ['is named by a seat', { 2: 'yes' }, { 0: 'no', 2: 'yes' }, { 0: 'no' }],
])("patches a plug-in's field that %s", (_, before, after, view) => {
  expect(patchBetween(showing(before), showing(after), true)).toEqual({ match: { view } });
});

it("patches the room's own fields and those of events in any order", () => {
  const before = viewWith({ events: [{ type: 'bid', card: 3, to: [0], n: 1 }], secret: true });
  const after = viewWith({ events: [{ type: 'won', prize: 2, to: [0], n: 5 }], deadline: 9, secret: true });
  expect(patchBetween(before, after, true)).toEqual({
    match: { events: { 1: { type: 'won', card: null, prize: 2, n: 5 } }, deadline: 9 },
  });
});

it('sends only what differs when a list of events moves on', () => {
  const from = (first: number) => viewWith({ events: [0, 1, 2, 3].map((n) => ({ n: first + n, type: 'dropped' })) });
  expect(patchBetween(from(4), from(5), false)).toEqual({ match: { events: { 0: { n: 8 } } } });
});

it('sends the decision once the seq has gone past it', () => {
  const before = viewWith({ decision: 7 }, 7);
  expect(patchBetween(before, { ...before, seq: 8 }, false)).toEqual({ seq: 8, match: { decision: 7 } });
});

it('does not look into an object that both views have', () => {
  const board = {
    get cells() {
      throw new Error('The board was read.');
    },
  };
  const patch = patchBetween(showing({ board, turn: 1 }), showing({ board, turn: 2 }), true);
  expect(patch).toEqual({ match: { view: { turn: 2 } } });
});

it("compares the members once for all tables' views", () => {
  const [before, after] = [false, true].map((online) => [{ id: 'ann', name: 'Ann', online }]);
  const [one, other] = [1, 2].map(
    (table) => patchBetween({ ...showing(table), members: before }, { ...showing(0), members: after }, false) as Room,
  );
  expect(one.members).toEqual({ ann: { online: true } });
  expect(other.members).toBe(one.members);
});

it("makes the patch that brings a tournament once, for every table's view", () => {
  const tournament = { games: [{ table: 0 }, { table: 1 }] };
  const [first, second] = [0, 1].map((table) => {
    const before = { ...showing(table), tournament: null };
    return patchBetween(before, { ...showing(table), tournament } as MemberView, false) as { tournament: object };
  });
  expect(fromKeyed(mergePatch.apply(toKeyed(null), overTheWire(first.tournament)))).toEqual(tournament);
  expect(second.tournament).toBe(first.tournament);
});

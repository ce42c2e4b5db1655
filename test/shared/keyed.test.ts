import fc from 'fast-check';
import mergePatch from 'json-merge-patch';
import { expect, it } from 'vitest';
import { fromKeyed, toKeyed } from '../../shared/protocol/keyed.ts';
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

it('lets a merge patch lead from any JSON value to any other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const [from, to] = [toKeyed({ view: before }), toKeyed({ view: after })] as object[];
      const patch = overTheWire(mergePatch.generate(from, to) ?? {});
      expect(fromKeyed(mergePatch.apply(overTheWire(from), patch))).toEqual({ view: after });
    }),
    runs,
  );
});

it('sends only what differs when a list of events moves on', () => {
  const events = (first: number) => [0, 1, 2, 3].map((step) => ({ n: first + step, type: 'dropped' }));
  expect(mergePatch.generate(toKeyed(events(4)) as object, toKeyed(events(5)) as object)).toEqual({ 0: { n: 8 } });
});

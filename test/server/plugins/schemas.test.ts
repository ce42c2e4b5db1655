import { expect, it } from 'vitest';
import { compileSchema } from '../../../server/engine/json-schema.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import { readDefinition } from '../../../server/plugins/read-definition.ts';
import { counting } from '../../support/plugins.ts';

const DRAFTS = [
  ...['http://json-schema.org/draft-04/schema#', 'http://json-schema.org/draft-06/schema#'],
  ...['http://json-schema.org/draft-07/schema#', 'https://json-schema.org/draft-07/schema'],
  ...['https://json-schema.org/draft/2019-09/schema', 'https://json-schema.org/draft/2020-12/schema'],
];

function optionsOf(field: object, more: object = {}) {
  const options = { type: 'object', properties: { id: field }, ...more };
  const { runner } = pluginInThread(readDefinition(counting({ options })));
  return (id: unknown) => runner.readOptions(id === undefined ? {} : { id });
}

it.each<[string, object, unknown, unknown]>([
  ['a keyword of its own', { type: 'integer', 'x-unit': 'seconds', 'ui:widget': 'range' }, 1, 'a'],
  ['enumNames', { enum: ['a', 'b'], enumNames: ['A', 'B'] }, 'a', 'A'],
  ['a format', { type: 'string', format: 'colour' }, 'red', 1],
  ['a tuple of draft 7', { type: 'array', items: [{ type: 'string' }], additionalItems: false }, ['a'], ['a', 'b']],
  ['an exclusive bound of draft 4', { minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: false }, 1, 0],
  ['a place as its $id', { $id: '#/properties/id', type: 'string' }, 'a', 1],
  ['an id of draft 4', { id: 'name', type: 'string' }, 'a', 1],
  ['nullable', { type: 'string', nullable: true }, null, 1],
  ['nullable without a type', { oneOf: [{ const: 1, default: 1 }], nullable: true }, 1, 2],
  ['a pattern that is not for Unicode', { type: 'string', pattern: '^[\\w-.]+\\!$' }, 'a-b!', 'a b!'],
  ['a pattern that is', { type: 'string', pattern: '^\\p{L}+$' }, 'Zoë', 'Z0'],
  ['tenths', { multipleOf: 0.1 }, 0.3, 0.35],
  ['cents of a large sum', { multipleOf: 0.01 }, 1_234_567.89, 1_234_567.891],
  ['whole steps', { multipleOf: 5 }, -15, 15.0000001],
])('takes a schema with %s, and holds values to it', (_name, field, good, bad) => {
  const read = optionsOf(field);
  expect(read(good)).toEqual({ id: good });
  expect(() => read(bad)).toThrow('The field "id"');
});

it.each(DRAFTS)('takes %s, with its definitions and defaults', ($schema) => {
  const read = optionsOf(
    { $ref: '#/definitions/size', default: 3 },
    { $schema, definitions: { size: { maximum: 5 } } },
  );
  expect(read(undefined)).toEqual({ id: 3 });
  expect(() => read(6)).toThrow('must be <= 5');
});

it('takes every tenth and hundredth, and says what a value is not a multiple of', () => {
  for (const parts of [10, 100]) {
    const check = compileSchema({ multipleOf: 1 / parts }, 'It');
    expect(Array.from({ length: 2001 }, (_, step) => (step - 1000) / parts).filter(check)).toEqual([]);
    expect(check(0.001)).toBe(`It must be a multiple of ${1 / parts}.`);
  }
});

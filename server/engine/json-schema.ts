import { Ajv2020, type ErrorObject, type FuncKeywordDefinition } from 'ajv/dist/2020.js';
import { asDraft2020, regExp } from '../../shared/games/schema-drafts.ts';
import type { JsonSchema } from './definition.ts';

/** Gives a sentence on the first thing that is wrong with a value, if anything is. It fills in the value's defaults. */
export type Check = (value: unknown) => string | undefined;

function explain({ instancePath, message, params }: ErrorObject, subject: string): string {
  const field = instancePath.slice(1).replaceAll('/', '.').slice(0, 100);
  const { additionalProperty, allowedValues } = params as { additionalProperty?: string; allowedValues?: unknown[] };
  if (additionalProperty !== undefined) return `There is no field "${additionalProperty.slice(0, 30)}".`;
  const demand = allowedValues ? `must be one of ${allowedValues.map(String).join(', ')}` : message;
  return `${field ? `The field "${field}"` : subject} ${demand}.`;
}

/** In binary, 0.3 / 0.1 falls a little short of 3. */
function isMultiple(step: number, value: number): boolean {
  if (Number.isInteger(step)) return value % step === 0;
  const times = value / step;
  return Math.abs(times - Math.round(times)) <= 4 * Number.EPSILON * Math.abs(times);
}

const multipleOf: FuncKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  errors: false,
  validate: isMultiple,
  error: { message: ({ schema }) => `must be a multiple of ${schema as number}` },
};

/** Throws if the schema is not one. `subject` names the value as a whole, as in "The move". */
export function compileSchema(schema: JsonSchema, subject: string): Check {
  // As the standard has it, unknown keywords and formats are notes for other readers.
  const code = { regExp: Object.assign(regExp, { code: 'regExp' }) };
  const ajv = new Ajv2020({ useDefaults: true, strict: false, strictNumbers: true, validateFormats: false, code });
  const fits = ajv.removeKeyword('multipleOf').addKeyword(multipleOf).compile(asDraft2020(schema));
  return (value) => {
    const error = fits(value) ? undefined : fits.errors?.[0];
    return error && explain(error, subject);
  };
}

/** Compiles at the first use, which spares the start of every command that never plays the game. */
export function schemaCheck(schema: JsonSchema, subject: string): Check {
  let check: Check | undefined;
  return (value) => (check ??= compileSchema(schema, subject))(value);
}

import { headingOf, isFields } from './labels.ts';
import { asDraft2020, regExp } from './schema-drafts.ts';

/** One property of an object's JSON Schema, as something to fill in. */
export interface FormField {
  name: string;
  title: string;
  description?: string;
  kind: 'choice' | 'switch' | 'number' | 'text' | 'json';
  choices: { value: unknown; title: string }[];
  /** Of a number, or of a text's length. */
  least?: number;
  most?: number;
  /** Bounds that are not allowed themselves. */
  above?: number;
  below?: number;
  step?: number;
  pattern?: string;
  isRequired: boolean;
  initial: unknown;
}

interface Property {
  type?: unknown;
  title?: string;
  description?: string;
  const?: unknown;
  enum?: unknown[];
  enumNames?: unknown[];
  oneOf?: Property[];
  anyOf?: Property[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

const kinds = new Map<unknown, FormField['kind']>([
  ['boolean', 'switch'],
  ['integer', 'number'],
  ['number', 'number'],
  ['string', 'text'],
]);

export const asTyped = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function choicesOf({ enum: values, enumNames, oneOf, anyOf }: Property): FormField['choices'] {
  const titled = (value: unknown, title: unknown) => ({
    value,
    title: typeof title === 'string' ? title : asTyped(value),
  });
  if (values) return values.map((value, place) => titled(value, enumNames?.[place]));
  const branches = oneOf ?? anyOf ?? [];
  if (!branches.every((branch) => branch.const !== undefined || branch.enum?.length === 1)) return [];
  return branches.map((branch) => titled(branch.enum ? branch.enum[0] : branch.const, branch.title));
}

/** The schema's properties, but for those that `given` has. */
export function formOf(schema: Record<string, unknown> | undefined, given: object = {}): FormField[] {
  const { properties = {}, required = [] } = (schema ?? {}) as { properties?: object; required?: string[] };
  return Object.entries(properties)
    .filter(([name]) => !Object.keys(given).includes(name))
    .map(([name, described]) => {
      const property: Property = isFields(described) ? asDraft2020(described) : {};
      const choices = choicesOf(property);
      return {
        name,
        title: property.title ?? headingOf(name),
        description: property.description,
        kind: choices.length > 0 ? 'choice' : (kinds.get(property.type) ?? 'json'),
        choices,
        least: property.minimum ?? property.minLength,
        most: property.maximum ?? property.maxLength,
        above: property.exclusiveMinimum,
        below: property.exclusiveMaximum,
        step: property.multipleOf ?? (property.type === 'integer' ? 1 : undefined),
        pattern: property.pattern,
        isRequired: required.includes(name) && property.default === undefined,
        initial: property.default,
      };
    });
}

/** What is typed into a field. Text that means nothing stays text, for the server to refuse with the reason. */
export function valueIn({ kind, choices }: FormField, typed: string): unknown {
  const word = typed.trim().toLowerCase();
  if (word === '') return undefined;
  if (kind === 'text') return typed.trim();
  if (kind === 'choice') {
    const choice =
      choices.find(({ value }) => asTyped(value) === typed) ??
      choices.find(({ value }) => asTyped(value).toLowerCase() === word) ??
      choices.find(({ title }) => title.toLowerCase() === word);
    return choice ? choice.value : typed;
  }
  if (kind === 'switch' && /^(on|yes|true|off|no|false)$/.test(word)) return /^(on|yes|true)$/.test(word);
  try {
    return JSON.parse(typed);
  } catch {
    return kind === 'number' && Number.isFinite(Number(word)) ? Number(word) : typed;
  }
}

/** What is wrong with a field's text, for a client to word. */
export type Mistake =
  | { kind: 'missing' | 'not-a-number' | 'pattern' }
  | { kind: 'least' | 'most' | 'above' | 'below' | 'step' | 'shortest' | 'longest'; bound: number };

/** 0.3 / 0.1 is not quite 3. */
const isMultiple = (value: number, step: number) => Math.abs(value / step - Math.round(value / step)) < 1e-9;

function numberMistake({ least, most, above, below, step }: FormField, value: unknown): Mistake | undefined {
  if (typeof value !== 'number' || !Number.isFinite(value)) return { kind: 'not-a-number' };
  if (least !== undefined && value < least) return { kind: 'least', bound: least };
  if (most !== undefined && value > most) return { kind: 'most', bound: most };
  if (above !== undefined && value <= above) return { kind: 'above', bound: above };
  if (below !== undefined && value >= below) return { kind: 'below', bound: below };
  return step === undefined || isMultiple(value, step) ? undefined : { kind: 'step', bound: step };
}

function textMistake({ least = 0, most = Infinity, pattern = '' }: FormField, text: string): Mistake | undefined {
  const { length } = [...text];
  if (length < least) return { kind: 'shortest', bound: least };
  if (length > most) return { kind: 'longest', bound: most };
  return regExp(pattern, 'u').test(text) ? undefined : { kind: 'pattern' };
}

/** Judges the value that would be sent, so spaces alone are no answer. The server has the last word. */
export function mistakeIn(field: FormField, typed: string): Mistake | undefined {
  const value = valueIn(field, typed);
  if (value === undefined) return field.isRequired ? { kind: 'missing' } : undefined;
  if (field.kind === 'number') return numberMistake(field, value);
  return field.kind === 'text' ? textMistake(field, typed.trim()) : undefined;
}

type JsonSchema = Record<string, unknown>;

/** The keywords that hold a schema or a list of them, and those that hold schemas by name. */
const HOLDS_SCHEMAS = [
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
];
const HOLDS_BY_NAME = ['properties', 'patternProperties', 'definitions', '$defs', 'dependencies', 'dependentSchemas'];

const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };

const isObject = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;

function upgraded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(upgraded);
  return isObject(value) ? asDraft2020(value) : value;
}

/** A schema of any draft from 4 on, or of OpenAPI 3.0, as draft 2020-12 says the same. */
export function asDraft2020({ $schema, id, ...given }: JsonSchema): JsonSchema {
  const schema = { ...given };
  for (const keyword of HOLDS_SCHEMAS) if (keyword in schema) schema[keyword] = upgraded(schema[keyword]);
  for (const keyword of HOLDS_BY_NAME) {
    const byName = schema[keyword];
    if (!isObject(byName) || Array.isArray(byName)) continue;
    schema[keyword] = Object.fromEntries(Object.entries(byName).map(([name, each]) => [name, upgraded(each)]));
  }

  if (Array.isArray(schema.items)) [schema.prefixItems, schema.items] = [schema.items, schema.additionalItems];
  for (const [exclusive, inclusive] of Object.entries(BOUNDS)) {
    if (schema[exclusive] === true) [schema[exclusive], schema[inclusive]] = [schema[inclusive], undefined];
    else if (schema[exclusive] === false) schema[exclusive] = undefined;
  }
  if (typeof schema.$id === 'string' && schema.$id.startsWith('#')) {
    schema.$anchor = /^#([a-z_][\w.-]*)$/i.exec(schema.$id)?.[1];
    schema.$id = undefined;
  }
  // OpenAPI gives it no meaning without a type.
  if (schema.type === undefined) schema.nullable = undefined;
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}

/** A pattern such as `[\w-.]` is valid only without the flag for Unicode. */
export function regExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

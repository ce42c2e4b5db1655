/** Names the first part of a value that would not come back from JSON as it is. */
export function notJson(value: unknown, path: string, within: unknown[] = []): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== 'object') return `${path} is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  if (within.includes(value)) return `${path} holds itself`;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value) as object);
  if (!isPlain) return `${path} is a ${value.constructor.name}`;
  const parts = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value).filter(([, part]) => part !== undefined);
  for (const [key, part] of parts) {
    const fault = notJson(part, `${path}.${key}`, [...within, value]);
    if (fault) return fault;
  }
  return undefined;
}

/** Values for Lingui, which decodes escapes such as `\x1b` in the finished sentence. People's text stays as typed. */
export function verbatim(values: Record<string, string | number>): Record<string, string | number> {
  const escape = (value: string | number) => (typeof value === 'string' ? value.replace(/\\/g, '\\x5c') : value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, escape(value)]));
}

/** A value kept as JSON, since it never changes and is stored and sent many times. */
export type Json<Value> = string & { readonly of?: Value };

export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value);
export const fromJson = <Value>(json: Json<Value>) => JSON.parse(json) as Value;

/** The JSON of an object that is not empty, with further `"name":value` fields that are text already. */
export const withFields = (object: object, fields: string) => `{${fields},${JSON.stringify(object).slice(1)}`;

/** V8 keeps joined text in pieces until it is read, which is quicker while they are in the processor's cache. */
export function inOnePiece(text: string): string {
  Number(text);
  return text;
}

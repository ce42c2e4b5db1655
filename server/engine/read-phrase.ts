import { phraseOfLength } from '../../shared/text/names.ts';
import { reasonIn } from '../../shared/text/refuse.ts';

const schemas = new Map<number, ReturnType<typeof phraseOfLength>>();

/**
 * A line that someone has typed, tidied as names and chat are, or else a `problem` for `whyNot` to return. An emoji or
 * an accented letter counts as one character. Published in `parlour/game`.
 */
export function readPhrase(typed: string, maxLength: number): { text?: string; problem?: { message: string } } {
  const schema = schemas.get(maxLength) ?? phraseOfLength(maxLength);
  schemas.set(maxLength, schema);
  const { data, error } = schema.safeParse(typed);
  return error ? { problem: reasonIn(error) } : { text: data };
}

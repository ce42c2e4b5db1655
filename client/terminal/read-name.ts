import { nameSchema } from '../../shared/text/names.ts';
import { reasonIn } from '../../shared/text/refuse.ts';
import type { Reading } from './questions.ts';

export function readName(answer: string): Reading<string> {
  const { data, error } = nameSchema.safeParse(answer);
  return error ? { complaint: reasonIn(error).message } : { value: data };
}

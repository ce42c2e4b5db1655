import { nameSchema } from '../../shared/text/names.ts';
import type { Reading } from './questions.ts';

export function readName(answer: string): Reading<string> {
  const { data, error } = nameSchema.safeParse(answer);
  return data === undefined ? { complaint: error?.issues[0]?.message ?? 'That is not a name.' } : { value: data };
}

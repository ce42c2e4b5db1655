import type { z } from 'zod';
import { reasonFor, refuse } from '../text/refuse.ts';

type Issue = z.core.$ZodIssue;

const namesAnotherKind = (issue: Issue) => issue.path.length === 0 || ['type', 'kind'].includes(String(issue.path[0]));

function explain(issue: Issue, within: PropertyKey[]): string {
  const path = [...within, ...issue.path];
  // Of a union's branches, only the one that the sender meant has anything useful to say.
  const meant = issue.code === 'invalid_union' && issue.errors.find((branch) => !branch.some(namesAnotherKind))?.[0];
  if (meant) return explain(meant, path);
  const isOurSentence = issue.message.endsWith('.');
  if (isOurSentence) return issue.message;
  const subject = path.length > 0 ? `The field "${path.join('.')}"` : 'That message';
  return `${subject} is not right: ${issue.message.replace(/^Invalid input: /, '').slice(0, 400)}.`;
}

function check<Schema extends z.ZodType>(schema: Schema, input: unknown) {
  try {
    return schema.safeParse(input);
  } catch (error) {
    // Zod compares the `length` of whatever it is given, and throws on one that cannot become a number.
    if (error instanceof TypeError) refuse('invalid', 'misplaced-object');
    throw error;
  }
}

/** The parsed input, or an `invalid` refusal that names the first thing wrong with it. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = check(schema, input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse('invalid', reasonFor(issue ? explain(issue, []) : 'That message is not right.'));
}

import { z } from 'zod';
import { readIssue, refuse } from '../text/refuse.ts';
import type { Reason } from './errors.ts';

type Issue = z.core.$ZodIssue;

/** `byZod` marks zod's own words, which are not a sentence and name no field. */
type Wording = Reason & { byZod?: true };

const { localeError } = z.locales.en();

/** Zod asks this only about an issue that the schema has no words for. */
function markUnworded(issue: z.core.$ZodRawIssue): string {
  const words = localeError(issue);
  return JSON.stringify({ message: typeof words === 'string' ? words : words?.message, byZod: true });
}

const namesAnotherKind = (issue: Issue) => issue.path.length === 0 || ['type', 'kind'].includes(String(issue.path[0]));

function explain(issue: Issue, within: PropertyKey[]): Wording {
  const path = [...within, ...issue.path];
  // Of a union's branches, only the one that the sender meant has anything useful to say.
  const meant = issue.code === 'invalid_union' && issue.errors.find((branch) => !branch.some(namesAnotherKind))?.[0];
  if (meant) return explain(meant, path);
  const wording: Wording = readIssue(issue.message);
  if (!wording.byZod) return wording;
  const subject = path.length > 0 ? `The field "${path.join('.')}"` : 'That message';
  const fault = wording.message.replace(/^Invalid input: /, '').slice(0, 400);
  return { message: `${subject} is not right: ${fault}.`, byZod: true };
}

function check<Schema extends z.ZodType>(schema: Schema, input: unknown) {
  try {
    // Zod is much slower when it is given options, and only a refusal needs them.
    const result = schema.safeParse(input);
    return result.success ? result : schema.safeParse(input, { error: markUnworded });
  } catch (error) {
    // Zod compares the `length` of whatever it is given, and throws on one that cannot become a number.
    if (error instanceof TypeError) refuse('invalid', 'misplaced-object');
    throw error;
  }
}

/** The first thing wrong with the input, if the schema has its own words for it. */
export function wordedFault(schema: z.ZodType, input: unknown): Reason | undefined {
  const [issue] = check(schema, input).error?.issues ?? [];
  const wording = issue && explain(issue, []);
  return wording?.byZod ? undefined : wording;
}

/** The parsed input, or an `invalid` refusal that names the first thing wrong with it. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = check(schema, input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const { byZod, ...reason }: Wording = issue ? explain(issue, []) : { message: 'That message is not right.' };
  return refuse('invalid', reason);
}

// What each of a plug-in's functions must give.
import { z } from 'zod';
import { limits } from '../../shared/limits.ts';
import { problemSchema } from '../../shared/protocol/messages.ts';
import { refuse } from '../../shared/text/refuse.ts';
import { notJson } from './not-json.ts';

const LONGEST_TIME_LIMIT_SECONDS = 24 * 60 * 60;
/** Each time-out is a write to the disk. */
const SHORTEST_TIME_LIMIT_SECONDS = 1;

const typed = z.looseObject({ type: z.string().min(1).max(64) });
const moves = z.array(typed);
const seat = z.int().min(0);
const state = z.unknown().refine((value) => value !== undefined && value !== null, 'there is no state');
const receivers = z.array(seat, 'it lists the seats that get the event. Call any other target "cell" or "seat".');
const events = z.array(typed.extend({ to: receivers.optional() }));
const seats = z.array(seat).transform((list) => [...new Set(list)]);

export const answers = {
  anything: z.unknown(),
  flag: z.coerce.boolean(),
  state,
  stateIfAny: z.unknown().transform((value) => value ?? undefined),
  step: z.object({
    state,
    events: events.optional(),
    sameDecision: z.boolean().optional(),
    restartTimer: z.boolean().optional(),
  }),
  move: typed,
  moves: moves.nullable().transform((list) => list ?? []),
  seats,
  chosen: z.record(z.string(), typed),
  channels: z.record(z.string().min(1).max(limits.channelNameLength), seats),
  waiting: z
    .array(z.object({ seat, moves }))
    .refine((list) => new Set(list.map((each) => each.seat)).size === list.length, 'it names a seat twice'),
  outcome: z.object({ winners: seats }).nullable(),
  timeLimit: z
    .number()
    .positive()
    .max(LONGEST_TIME_LIMIT_SECONDS)
    .transform((seconds) => Math.max(seconds, SHORTEST_TIME_LIMIT_SECONDS))
    .or(z.literal('none'))
    .nullable(),
  phase: z.string().max(100).nullable(),
  sentence: z.preprocess(
    (value) => value || undefined,
    z.union([z.string(), problemSchema.omit({ code: true })]).optional(),
  ),
  lines: z.array(z.string().regex(/^\P{Cc}*$/u)),
  analysis: z.looseObject({}),
};

function stateIn(answer: unknown, schema: z.ZodType): unknown {
  if (schema === answers.step) return (answer as { state?: unknown } | undefined)?.state;
  return schema === answers.state || schema === answers.stateIfAny ? answer : undefined;
}

/** A copy of an answer, as it would come back from the store. Throws an error that says what is wrong with it. */
export function readAnswer(name: string, schema: z.ZodType, answer: unknown): unknown {
  if (answer instanceof Promise) {
    // Left alone, its rejection would be a second fault.
    answer.catch(() => undefined);
    throw new Error(`${name}() gave a promise. A game's functions cannot be async.`);
  }
  const changed = notJson(stateIn(answer, schema) ?? null, 'state');
  if (changed) throw new Error(`${name}() gave a state that JSON would change: ${changed}.`);
  const json = JSON.stringify(answer) ?? 'null';
  if (Buffer.byteLength(json) > limits.stateBytes) {
    refuse('illegal', 'plugin-too-large', { method: name, most: limits.stateBytes / 1024 });
  }
  const { data, error } = schema.safeParse(JSON.parse(json));
  if (!error) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  throw new Error(`${name}() gave a wrong answer${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}`);
}

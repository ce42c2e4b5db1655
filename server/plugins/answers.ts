import { z } from 'zod';
import { limits } from '../../shared/limits.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { GameDefinition } from '../engine/definition.ts';

const LONGEST_TIME_LIMIT_SECONDS = 24 * 60 * 60;

/** A copy as it would come back from the store, so that a plug-in never holds what a room does. */
export const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value) ?? 'null') as Value;

/** Throws an error that names the plug-in's function, and what is wrong with its answer. */
function answerOf<Schema extends z.ZodType>(name: string, schema: Schema, answer: unknown): z.output<Schema> {
  if (answer instanceof Promise) {
    // Left alone, its rejection would end the process.
    answer.catch(() => undefined);
    throw new Error(`${name}() gave a promise. A game's functions cannot be async.`);
  }
  const json = JSON.stringify(answer) ?? 'null';
  if (new TextEncoder().encode(json).length > limits.stateBytes) {
    refuse('illegal', 'plugin-too-large', { method: name, most: limits.stateBytes / 1024 });
  }
  const { data, error } = schema.safeParse(JSON.parse(json));
  if (!error) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  throw new Error(`${name}() gave a wrong answer${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}`);
}

const typed = z.looseObject({ type: z.string().min(1).max(64) });
const moves = z.array(typed);
const seatNumber = z.int().min(0);
const anything = z.unknown();
const state = anything.refine((value) => value !== undefined && value !== null, 'there is no state');
const events = z.array(typed.extend({ to: z.array(seatNumber).optional() }));
const step = z.object({ state, events: events.optional(), sameDecision: z.boolean().optional() });
const waiting = z.array(z.object({ seat: seatNumber, moves }));
const outcome = z.object({ winners: z.array(seatNumber) }).nullable();
const timeLimit = z.number().positive().max(LONGEST_TIME_LIMIT_SECONDS).nullable();

export const readState = (name: string, answer: unknown) => answerOf(name, state, answer);
export const readStep = (name: string, answer: unknown) => answerOf(name, step, answer);
export const readSentence = (name: string, answer: unknown) =>
  answerOf(name, z.string().nullable(), answer || null) ?? undefined;

/** All that a plug-in says of a state. It is asked for at once, so a state that cannot be shown is never stored. */
export function factsOf(game: GameDefinition, stored: unknown, seats: number) {
  const state = asStored(stored);
  const everySeat = [...Array(seats).keys()];
  const facts = {
    outcome: answerOf('outcome', outcome, game.outcome(state)),
    views: everySeat.map((seat) => answerOf('view', anything, game.view(state, seat))),
    publicView: answerOf('view', anything, game.view(state, null)),
  };
  if (facts.outcome?.winners.some((seat) => seat >= seats))
    throw new Error('outcome() names a seat that is not there.');
  if (facts.outcome) return { ...facts, waiting: [], extraMoves: [], hostMoves: [], timeLimit: null };

  const waited = answerOf('waiting', waiting, game.waiting(state));
  if (waited.some(({ seat }) => seat >= seats)) throw new Error('waiting() names a seat that is not there.');
  if (new Set(waited.map(({ seat }) => seat)).size < waited.length) throw new Error('waiting() names a seat twice.');
  return {
    ...facts,
    waiting: waited,
    extraMoves: everySeat.map((seat) => answerOf('extraMoves', moves, game.extraMoves?.(state, seat) ?? [])),
    hostMoves: answerOf('host.moves', moves, game.host?.moves(state) ?? []),
    timeLimit: answerOf('timeLimit', timeLimit, game.timeLimit?.(state)),
  };
}

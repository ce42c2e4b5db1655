import type { z } from 'zod';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Dice, GameDefinition } from '../engine/definition.ts';
import { GameFault, type AnyDefinition } from '../engine/game.ts';
import { answers, readAnswer } from './answers.ts';

type Method = (...args: unknown[]) => unknown;
/** Makes each call of a plug-in's function, and can note which it is. */
type Around = (name: string, act: () => unknown) => unknown;

/** Dice that a plug-in cannot misuse without being told how. */
const strict = (dice: Dice) => (sides: number) => {
  if (Number.isInteger(sides) && sides >= 1 && sides <= 2 ** 32) return dice(sides);
  throw new RangeError(`dice(${sides}): the sides must be a whole number from 1 to 2 ** 32.`);
};

/** A plug-in may change what it is given, so it never gets what a room holds. */
function ownCopy(argument: unknown): unknown {
  if (typeof argument === 'function') return strict(argument as Dice);
  if (typeof argument !== 'object' || argument === null) return argument;
  const copy = JSON.parse(JSON.stringify(argument)) as object;
  return 'dice' in argument && typeof argument.dice === 'function'
    ? { ...copy, dice: strict(argument.dice as Dice) }
    : copy;
}

const copies = new WeakMap<object, unknown>();

/** The functions that only look at a state share one copy of it, since there is a view for every seat. */
function sharedCopy(state: unknown): unknown {
  if (typeof state !== 'object' || state === null) return state;
  if (!copies.has(state)) copies.set(state, ownCopy(state));
  return copies.get(state);
}

/** What a save file or a question holds is up to its sender, so a throw from these is a refusal and no fault. */
const READS_INPUT = ['save.read', 'analysis.answer'];

function failure(name: string, cause: unknown): Error {
  if (cause instanceof Refusal) return cause;
  const message = cause instanceof Error ? cause.message : String(cause);
  return READS_INPUT.includes(name) ? new Refusal('invalid', { message }) : new GameFault(name, message, { cause });
}

/** Those of `owner`'s functions that `schemas` names, with their answers checked. */
function guardEach(
  around: Around,
  owner: object,
  schemas: Record<string, z.ZodType>,
  prefix = '',
  copy = ownCopy,
): object {
  const guarded = Object.entries(schemas).flatMap(([field, schema]) => {
    const method = Reflect.get(owner, field) as Method | undefined;
    if (!method) return [];
    const name = prefix + field;
    const call = (...args: unknown[]) => {
      try {
        return readAnswer(
          name,
          schema,
          around(name, () => method.apply(owner, args.map(copy))),
        );
      } catch (cause) {
        throw failure(name, cause);
      }
    };
    return [[field, call] as const];
  });
  return Object.fromEntries(guarded);
}

const { anything, flag, move, moves, outcome, seats, sentence, state, stateIfAny, step, timeLimit, waiting } = answers;
const ACTING = {
  setup: state,
  migrate: state,
  play: step,
  timeOut: step,
  resign: step,
  rewind: stateIfAny,
  whyNot: sentence,
};
const LOOKING = {
  waiting,
  outcome,
  view: anything,
  extraMoves: moves,
  timeLimit,
  resigned: seats,
  channels: answers.channels,
};

/** A plug-in's definition, made safe for the engine: it works on copies, and its mistakes are thrown as `GameFault`s. */
export function guarded(game: GameDefinition, around: Around = (_name, act) => act()): AnyDefinition {
  const guardAll = guardEach.bind(undefined, around);
  const { host, audience, votes, absence, bots, save, analysis } = game;
  const ofBots = Object.fromEntries(Object.keys(bots ?? {}).map((kind) => [kind, move]));
  return {
    ...game,
    unguarded: game,
    ...guardAll(game, ACTING),
    ...guardAll(game, LOOKING, '', sharedCopy),
    host: host && guardAll(host, { moves, play: step }, 'host.'),
    audience: audience && guardAll(audience, { moves, play: step, chosen: answers.chosen }, 'audience.'),
    votes: votes && guardAll(votes, { hasBallot: flag, replace: moves, close: step }, 'votes.'),
    absence: absence && guardAll(absence, { phase: answers.phase, skip: step }, 'absence.'),
    bots: bots && guardAll(bots, ofBots, 'bots.'),
    save: save && guardAll(save, { write: answers.lines, read: state }, 'save.'),
    analysis: analysis && guardAll(analysis, { answer: answers.analysis }, 'analysis.'),
  } as unknown as AnyDefinition;
}

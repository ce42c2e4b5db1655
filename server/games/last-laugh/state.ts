import { z } from 'zod';
import { pace, prompt, result, schemas, type Event } from '../../../shared/games/last-laugh/schemas.ts';
import type { Step as AnyStep } from '../../engine/definition.ts';

const place = z.int().nonnegative();
const seats = z.array(place).max(30);

const group = z.object({ prompt, seats });
const answer = z.object({ text: z.string(), writers: seats });

export const stateSchema = z.object({
  pace,
  phase: schemas.view.shape.phase,
  closing: z.boolean(),
  round: place,
  rounds: place.max(5),
  /** The prompts of the rounds to come. */
  deck: z.array(prompt),
  /** The groups of the rounds before this one. */
  earlier: z.array(z.array(seats).max(6)).max(5),
  groups: z.array(group).max(6),
  /** By seat: its draft or its answer, until that has been shown. */
  texts: z.array(z.string()).max(30),
  finished: seats,
  /** The group whose answers are on show. */
  showing: place,
  /** Its answers, in the order shown. One that the host has hidden is null. */
  answers: z.array(answer.nullable()),
  /** By seat, and by watcher: the answer voted for. */
  ballots: z.array(place.nullable()),
  audienceBallots: z.record(z.string(), place),
  /** The watchers who are following the match, so that a vote has a last call for them. */
  followers: z.array(z.string()),
  /** The seats that have seen enough of a result, or of a last call. */
  ready: seats,
  results: z.array(result),
  scores: z.array(place).max(30),
  out: seats,
});

export type State = z.output<typeof stateSchema>;
export type Answer = z.output<typeof answer>;
export type Step = AnyStep<State, Event>;

export const seatsIn = ({ scores, out }: State) => [...scores.keys()].filter((seat) => !out.includes(seat));

export const groupOnShow = ({ groups, showing }: State) => groups[showing] ?? { prompt: { text: '' }, seats: [] };

/** The question stays open, and its timer runs on. */
export const quietly = (state: State): Step => ({ state, sameDecision: true });

export const afresh = (state: State): Step => ({ state, sameDecision: false });

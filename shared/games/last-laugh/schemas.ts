import { z } from 'zod';

const place = z.int().nonnegative();
const seatNumber = place;

/** One of the game's own has an `id`, by which a device translates it. One from the room's list has none. */
export const prompt = z.object({ id: z.string().optional(), text: z.string() });

const scoredAnswer = z.object({
  text: z.string(),
  writers: z.array(seatNumber),
  voters: z.array(seatNumber),
  /** Those of watchers too. */
  votes: place,
  /** Its percentage of the votes. */
  share: place,
  /** For each of its writers. */
  points: place,
});

/** A prompt and what became of it. An answer that the host has hidden is null. */
export const result = z.object({ round: place, prompt, answers: z.array(scoredAnswer.nullable()) });

/** A draft is kept, and handed in if time runs out first. An empty one clears it. */
export const answerMove = z.object({ type: z.literal('answer'), text: z.string(), draft: z.boolean().optional() });

export const pace = z.enum(['quick', 'steady', 'relaxed', 'untimed']);

export const schemas = {
  move: z.discriminatedUnion('type', [
    answerMove.partial({ text: true }),
    z.object({ type: z.enum(['vote', 'hide']), answer: place }),
    z.object({ type: z.enum(['ready', 'take-back', 'move-on']) }),
  ]),
  event: z.object({ type: z.literal('hidden'), answer: place }),
  view: z.object({
    phase: z.enum(['writing', 'voting', 'result', 'over']),
    /** The phase's last few seconds: for devices to hand in what is typed, or for watchers to vote. */
    closing: z.literal(true).optional(),
    /** From 0. */
    round: place,
    rounds: place,
    /** By seat. */
    scores: z.array(place),
    /** The seats that have left the match. */
    out: z.array(seatNumber),
    /** While writing, the seats that have handed in. */
    finished: z.array(seatNumber).optional(),
    /** Your own while writing, and then the one on show. */
    prompt: prompt.optional(),
    /** While writing, your draft or what you have handed in. */
    yourText: z.string().optional(),
    /** Which of the round's prompts is on show, from 0, and how many it has. */
    showing: z.object({ place, of: place }).optional(),
    /** While voting. One that the host has hidden is null. */
    answers: z.array(z.string().nullable()).optional(),
    /** How many have been cast. */
    votes: place.optional(),
    /** You are in the group whose answers these are. */
    yourGroup: z.literal(true).optional(),
    yourAnswer: place.optional(),
    yourVote: place.optional(),
    /** The one on show, and all of them at the end. */
    results: z.array(result).optional(),
  }),
  bot: z.never(),
  options: z.strictObject({ pace: pace.optional() }),
  question: z.never(),
  analysis: z.never(),
};

declare module '../index.ts' {
  interface SchemasById {
    'last-laugh': typeof schemas;
  }
}

export type Move = z.output<typeof schemas.move>;
export type Event = z.output<typeof schemas.event>;
export type View = z.output<typeof schemas.view>;
export type Options = z.output<typeof schemas.options>;
export type Pace = z.output<typeof pace>;
export type Prompt = z.output<typeof prompt>;
export type Result = z.output<typeof result>;
export type ScoredAnswer = z.output<typeof scoredAnswer>;

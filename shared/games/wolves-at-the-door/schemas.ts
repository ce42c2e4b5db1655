import { z } from 'zod';
import { manifest } from './manifest.ts';

export const seat = z.int().nonnegative().lt(manifest.seats.max);
const count = z.int().nonnegative();

export const role = z.enum(['wolf', 'seer', 'healer', 'villager']);
export const pace = z.enum(['quick', 'steady', 'relaxed', 'untimed']);
export const phase = z.enum(['roles', 'night', 'day', 'over']);

const vote = z.union([seat, z.literal('abstain')]);

/** Null for a seat that has not voted, which in a chapter means one that was out. */
const votes = z.array(vote.nullable());

const departure = z.object({ seat, role });

/** What everyone is told of a night, a day or a resignation. It is also the event. */
export const chapter = z.discriminatedUnion('type', [
  z.object({ type: z.literal('night'), round: count, out: departure.nullable() }),
  z.object({ type: z.literal('day'), round: count, out: departure.nullable(), votes }),
  z.object({ type: z.literal('left'), round: count, out: departure }),
]);

/** What happened unseen in a night: each seat's choice, and whom the wolves went for. */
export const night = z.object({ choices: z.array(seat.nullable()), prey: seat.nullable() });

/** All that only one living seat knows, besides its role. */
const secrets = z.object({
  /** Tonight's. */
  choice: vote.optional(),
  /** For a wolf: the other wolves that are still in, with tonight's choices. */
  pack: z.array(z.object({ seat, choice: seat.optional() })).optional(),
  /** For the seer, oldest first. */
  visions: z.array(z.object({ seat, isWolf: z.boolean() })).optional(),
  /** For the healer: the last night's choice, which cannot be the next. */
  healed: seat.optional(),
});

const ending = z.object({
  /** Null if nobody went out for three days and nights. */
  side: z.enum(['village', 'wolves']).nullable(),
  nights: z.array(night),
  /** Those who guessed a wolf once they were out, best first. */
  guessers: z.array(z.object({ seat, right: count, wrong: count })),
  /** How many watchers suspected somebody, and how many of them a wolf. */
  watchers: z.object({ guessed: count, right: count }),
});

export const schemas = {
  move: z.discriminatedUnion('type', [
    z.object({ type: z.enum(['choose', 'guess']), seat }),
    z.object({ type: z.enum(['abstain', 'ready', 'move-on']) }),
  ]),
  event: z.discriminatedUnion('type', [...chapter.options, z.object({ type: z.literal('voted'), seat, vote })]),
  view: z.object({
    phase,
    /** A night and the day after it, from 1. It is 0 while the roles are looked at. */
    round: count,
    alive: z.array(z.boolean()),
    /** How many of each were dealt. */
    dealt: z.record(role, count),
    /** By seat: those of the seats that are out, and at the end all. */
    roles: z.array(role.nullable()),
    /** How many of the living have answered in this phase. At night nobody is told which. */
    answered: count,
    /** While the roles are looked at. */
    ready: z.array(seat).optional(),
    /** By day. */
    votes: votes.optional(),
    story: z.array(chapter),
    /** How many more phases can pass with nobody out before the match ends. */
    patience: count,
    role: role.optional(),
    secrets: secrets.optional(),
    /** For a seat that is out: whom it has guessed to be wolves. */
    suspects: z.array(seat).optional(),
    ending: ending.optional(),
  }),
  bot: z.object({ kind: z.literal('random'), seed: z.int().optional() }),
  options: z.strictObject({ pace: pace.optional() }),
  question: z.never(),
  analysis: z.never(),
};

declare module '../index.ts' {
  interface SchemasById {
    'wolves-at-the-door': typeof schemas;
  }
}

export type Chapter = z.output<typeof chapter>;
export type Ending = z.output<typeof ending>;
export type Event = z.output<typeof schemas.event>;
export type Move = z.output<typeof schemas.move>;
export type Options = z.output<typeof schemas.options>;
export type Pace = z.output<typeof pace>;
export type Role = z.output<typeof role>;
export type Secrets = z.output<typeof secrets>;
export type View = z.output<typeof schemas.view>;
export type Vote = z.output<typeof vote>;

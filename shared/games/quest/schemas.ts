import { z } from 'zod';
import { seatNumber } from '../seat-number.ts';
import { nameSchema } from '../../text/names.ts';
import { choiceIds, enemyIds, sceneIds, tellIds, weaponIds } from './names.ts';

const amount = z.int().nonnegative();
const choice = z.enum(choiceIds);
const scene = z.enum(sceneIds);
const tell = z.enum(tellIds);
const range = z.object({ least: amount, most: amount });
/** By seat; null for a seat that has not voted. */
const ballots = z.array(choice.nullable());
/** By choice, how many watchers have voted for it. Absent while none has. */
const watcherVotes = z.partialRecord(choice, z.int().positive());

/** One choice and what came of it. What did not happen is left out. */
const deed = z.object({
  scene,
  choice,
  /** The die at the lock. */
  roll: z.int().min(1).max(6).optional(),
  /** The tell that a round of battle answered. */
  against: tell.optional(),
  /** Health that the enemy lost to an attack; 0 is a miss. */
  dealt: amount.optional(),
  hurt: amount.optional(),
  healed: amount.optional(),
  /** Gold from a beaten enemy. */
  loot: amount.optional(),
});

const situation = z.object({
  scene,
  health: amount,
  gold: amount,
  weapon: z.enum(weaponIds).nullable(),
  enemy: z
    .object({
      id: z.enum(enemyIds),
      health: amount,
      fullHealth: amount,
      tell,
      /** What an attack would deal, with `least` 0 if it can miss. */
      strike: range,
      /** What the hero would lose by attacking without winning, and by defending. */
      threat: range,
      chip: amount,
    })
    .nullable(),
});

const verdict = z.object({
  deed,
  /** All null if time ran out before anyone voted. */
  ballots,
  watcherVotes: watcherVotes.optional(),
  /** The seat whose ballot settled a tie. */
  tiebreak: seatNumber.optional(),
});

/** A scene that the hero has been through. A battle's rounds are added up. */
const chapter = deed.extend({ rounds: amount.optional() });

export const schemas = {
  move: z.object({ type: z.literal('choose'), choice: z.string().max(64) }),
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('voted'), seat: seatNumber, choice }),
    verdict.extend({ type: z.literal('decided'), after: situation }),
  ]),
  view: situation.extend({
    hero: z.string(),
    ballots,
    watcherVotes: watcherVotes.optional(),
    /** Ties are settled counting from this seat. */
    lead: seatNumber,
    last: verdict.nullable(),
    journal: z.array(chapter),
  }),
  bot: z.never(),
  /** Without a name the hero takes the host's. */
  options: z.strictObject({ hero: nameSchema.optional() }),
  question: z.never(),
  analysis: z.never(),
};

declare module '../index.ts' {
  interface SchemasById {
    quest: typeof schemas;
  }
}

export type Ballots = z.output<typeof ballots>;
export type Chapter = z.output<typeof chapter>;
export type Deed = z.output<typeof deed>;
export type Range = z.output<typeof range>;
export type Situation = z.output<typeof situation>;
export type WatcherVotes = z.output<typeof watcherVotes>;
export type Verdict = z.output<typeof verdict>;

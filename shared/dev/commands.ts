import { z } from 'zod';
import { limits } from '../limits.ts';

const text = z.string().max(limits.devFaultLength);

/** What the page of `parlour dev` can ask for. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('new-match'), seats: z.int().optional(), options: z.looseObject({}).optional() }),
  z.object({ type: z.literal('go-to'), step: z.int().min(0) }),
  z.object({ type: z.literal(['replay', 'random-move', 'time-out', 'dismiss-fault']) }),
  z.object({ type: z.literal('play-at-random'), members: z.array(z.string()).max(limits.membersPerRoom) }),
  z.object({ type: z.literal('run-timers'), on: z.boolean() }),
  z.object({ type: z.literal('seed'), seed: z.string().max(limits.devSeedLength) }),
  z.object({ type: z.literal('force-rolls'), rolls: z.array(z.int().min(0)).max(limits.devRolls) }),
  /** `screen` is the address of the one that was being drawn, if the client knows that it failed. */
  z.object({ type: z.literal('screen-fault'), message: text, stack: text, screen: text.optional() }),
]);

export type Command = z.output<typeof commandSchema>;

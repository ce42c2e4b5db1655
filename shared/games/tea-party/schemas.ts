import { z } from 'zod';
import { seatNumber } from '../seat-number.ts';
import { searchBotSchema } from '../search-bot-schema.ts';
import { LOSE_A_PIECE } from './items.ts';
import { manifest } from './manifest.ts';

const item = z.int({ error: 'An item is a whole number from 0 to 6.' }).min(0).max(6);
const hand = z.array(item).max(7);

const view = z.object({
  /** By seat, each in rising order. */
  hands: z.array(hand).min(1).max(manifest.seats.max),
  turn: seatNumber,
  /** The seat whose turn it is has to give up an item. */
  discarding: z.boolean(),
  /** Seats that have resigned. */
  out: z.array(seatNumber).max(manifest.seats.max),
});

export const schemas = {
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('spin') }),
    z.object({ type: z.literal('discard'), item }),
  ]),
  /** `hand` is the seat's hand afterwards, so that a client can show events one at a time. */
  event: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('spun'),
      seat: seatNumber,
      slot: z.int().min(0).max(LOSE_A_PIECE),
      result: z.enum(['gained', 'no-plate', 'held', 'must-discard', 'nothing-to-lose']),
      hand,
    }),
    z.object({ type: z.literal('discarded'), seat: seatNumber, item, hand }),
  ]),
  view,
  bot: z.discriminatedUnion('kind', [z.object({ kind: z.literal('perfect') }), searchBotSchema]),
  options: z.strictObject({}),
  question: view,
  /** By seat, if everyone makes the best discards. */
  analysis: z.object({ seats: z.array(z.object({ expectedSpins: z.number(), winChance: z.number() })) }),
};

declare module '../index.ts' {
  interface SchemasById {
    'tea-party': typeof schemas;
  }
}

import { z } from 'zod';
import { issue } from '../../text/refuse.ts';
import { seatNumber } from '../seat-number.ts';
import { searchBotSchema } from '../search-bot-schema.ts';

const between = (what: string, least: number, most: number) =>
  z
    .int({ error: `${what} is a whole number from ${least} to ${most}.` })
    .min(least)
    .max(most);

const column = between('A column', 1, 7);
/** Rows count from 1 at the bottom. */
const cell = z.object({ column, row: z.int().min(1).max(6) });
const moves = z.string().regex(/^[1-7]{0,42}$/, { error: issue('bad-moves') });

const view = z.object({
  moves,
  /** The cells of the winning line or lines; empty until someone has won. */
  line: z.array(cell),
});

const verdict = z.object({
  score: z.int(),
  result: z.enum(['win', 'draw', 'loss']),
  /** With best play, the pieces that the winner still has to place (the mover, in a draw), this one included. */
  inMoves: z.int(),
});

/** What a column lets the opponent do at once, in a way that a player can see. */
const danger = z.object({
  column,
  /** It leaves a win unblocked, lets one be played on top of it, or allows two threats that cannot both be met. */
  kind: z.enum(['missed-block', 'win', 'double-threat']),
  /** The opponent's column that does it. */
  reply: column,
});

export const schemas = {
  move: z.object({ type: z.literal('drop'), column }),
  event: cell.extend({ type: z.literal('dropped'), seat: seatNumber }),
  view,
  bot: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('random'), seed: z.int({ error: 'A seed is a whole number.' }) }),
    z.object({ kind: z.literal('minimax'), depth: between('A depth', 1, 12) }),
    z.object({ kind: z.literal('level'), level: between('A level', 1, 4) }),
    z.object({ kind: z.literal('perfect') }),
    searchBotSchema,
  ]),
  options: z.strictObject({}),
  question: z.object({ moves }),
  /** One verdict a column, for the side to move; null for a full column, and for all once the game is over. */
  analysis: z.object({ view, columns: z.array(verdict.nullable()), dangers: z.array(danger).optional() }),
};

declare module '../index.ts' {
  interface SchemasById {
    'connect-four': typeof schemas;
  }
}

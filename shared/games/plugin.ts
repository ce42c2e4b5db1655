import { z } from 'zod';
import type { PluginId } from './catalogue.ts';
import type { Grid } from './grid.ts';

const typed = z.looseObject({ type: z.string().max(64) });
const bot = z.looseObject({ kind: z.string().max(64), seed: z.int({ error: 'A seed is a whole number.' }).optional() });

/** The outline that every plug-in fits. */
export const pluginSchemas = {
  move: typed,
  event: typed,
  view: z.unknown(),
  bot: bot as z.ZodType<{ kind: string; seed?: number }>,
  options: z.looseObject({}),
  question: z.looseObject({}),
  analysis: z.looseObject({}),
};

export const gameSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  seats: z.object({ min: z.int(), max: z.int() }),
});

const labels = z.record(z.string(), z.string());
const jsonSchema = z.record(z.string(), z.unknown());

export const gridSchema = z.object(
  {
    field: z.string('the name of a field of the view'),
    countFrom: z.literal([0, 1], '0 or 1'),
    rowsUp: z.boolean('true or false').optional(),
    moves: z.array(z.string('a type of move'), 'a list of types of move').optional(),
    chequered: z.boolean('true or false').optional(),
    pieces: z.array(z.string('text'), 'a list of texts, by seat').optional(),
    topSeat: z.int('a seat').optional(),
  },
  'an object such as {field: "board", countFrom: 0}',
) satisfies z.ZodType<Grid>;

/** All that a client needs to show a game that it was not built with. */
export const pluginInfoSchema = gameSummarySchema.extend({
  id: z.string() as z.ZodType as z.ZodType<PluginId>,
  open: z.boolean(),
  cooperative: z.boolean().optional(),
  skill: z.boolean().optional(),
  takebacks: z.boolean().optional(),
  clock: z.boolean().optional(),
  phrases: z.object({ maxLength: z.int() }).optional(),
  minutes: z.number().optional(),
  description: z.string().optional(),
  rules: z.array(z.string()),
  moveLabels: labels,
  eventLabels: labels,
  /** By language tag and then by the text that they translate. */
  messages: z.record(z.string(), labels),
  options: jsonSchema.optional(),
  moveSchemas: z.record(z.string(), jsonSchema),
  gridLayout: gridSchema.optional(),
  /** The kinds, the game's own first. */
  bots: z.array(z.string()),
  /** Set if the kind `search` is Parlour's, which takes a `level` from 1 to this. */
  searchLevels: z.int().optional(),
  /** The address of the game's own screen, from the server's root. */
  screen: z.string().optional(),
  /** Likewise, of that screen's style sheet. */
  styles: z.string().optional(),
  /** Likewise, of the game's picture. */
  cover: z.string().optional(),
});

export type PluginInfo = z.output<typeof pluginInfoSchema>;

/** The kinds of bot that take no level: all but Parlour's `search`. */
export const plainBotKinds = ({ bots, searchLevels }: PluginInfo) =>
  searchLevels ? bots.filter((kind) => kind !== 'search') : bots;

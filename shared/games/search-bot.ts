import { z } from 'zod';

/** What the search bot is called at each level, weakest first. */
export const searchLevelNames = ['Rookie', 'Thinker', 'Mastermind'] as const;
export const USUAL_SEARCH_LEVEL = 2;

export const searchBotSchema = z.object({
  kind: z.literal('search'),
  level: z
    .int({ error: `A level is a whole number from 1 to ${searchLevelNames.length}.` })
    .min(1)
    .max(searchLevelNames.length)
    .default(USUAL_SEARCH_LEVEL),
  seed: z.int({ error: 'A seed is a whole number.' }).optional(),
});

export type SearchBot = z.output<typeof searchBotSchema>;

/** A game's own bot of that name has no level. */
export const isSearchBot = (bot: { kind: string }): bot is SearchBot => bot.kind === 'search' && 'level' in bot;

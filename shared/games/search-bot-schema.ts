// Apart from search-bot.ts, which the browser imports, and zod must stay out of that.
import { z } from 'zod';
import { searchLevelNames, USUAL_SEARCH_LEVEL } from './search-bot.ts';

export const searchBotSchema = z.object({
  kind: z.literal('search'),
  level: z
    .int({ error: `A level is a whole number from 1 to ${searchLevelNames.length}.` })
    .min(1)
    .max(searchLevelNames.length)
    .default(USUAL_SEARCH_LEVEL),
  seed: z.int({ error: 'A seed is a whole number.' }).optional(),
});

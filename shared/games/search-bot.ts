import type { z } from 'zod';
import type { searchBotSchema } from './search-bot-schema.ts';

/** What the search bot is called at each level, weakest first. */
export const searchLevelNames = ['Rookie', 'Thinker', 'Mastermind'] as const;
export const USUAL_SEARCH_LEVEL = 2;

export type SearchBot = z.output<typeof searchBotSchema>;

/** A game's own bot of that name has no level. */
export const isSearchBot = (bot: { kind: string }): bot is SearchBot => bot.kind === 'search' && 'level' in bot;

import { searchLevelNames, USUAL_SEARCH_LEVEL, type SearchBot } from '../../../shared/games/search-bot.ts';
import { wholeNumber } from '../wording.ts';

export const searchBotNames: string[] = searchLevelNames.map((name) => name.toLowerCase());

/** As a list of bots words it. */
export const searchBotUsage = `search LEVEL (1 to ${searchBotNames.length})`;

/** Reads `search`, `search 3`, or a level's name. */
export function searchBotIn(words: string): SearchBot | undefined {
  const [isNamed, setting = String(USUAL_SEARCH_LEVEL)] = /^search(?:[ :](\S+))?$/.exec(words) ?? [];
  const level = isNamed ? wholeNumber(setting, [1, searchBotNames.length]) : searchBotNames.indexOf(words) + 1;
  return level ? { kind: 'search', level } : undefined;
}

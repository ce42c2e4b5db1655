import type { PluginId } from '../../../../shared/games/catalogue.ts';
import type { Bot } from '../../../../shared/games/index.ts';
import { plainBotKinds, type PluginInfo } from '../../../../shared/games/plugin.ts';
import { pluginBot } from '../../../../shared/protocol/seats.ts';
import type { Reading } from '../../questions.ts';
import { listOf } from '../../wording.ts';
import { searchBotIn, searchBotNames } from '../search-bot.ts';

/** What each of a plug-in's bots can be asked for by. */
export const botNames = ({ bots, searchLevels }: PluginInfo) =>
  bots.flatMap((kind) => (kind === 'search' && searchLevels ? [kind, ...searchBotNames] : kind));

/** No words mean the game's first bot. */
export function readBot(info: PluginInfo, typed: string): Reading<Bot<PluginId>> {
  const words = typed || (info.bots[0] ?? '');
  const value = plainBotKinds(info).includes(words) ? pluginBot(words) : info.searchLevels && searchBotIn(words);
  if (value) return { value };
  return { complaint: info.bots[0] ? `The bots are ${listOf(botNames(info), 'and')}.` : `${info.title} has no bots.` };
}

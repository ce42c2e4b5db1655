import { i18n } from '@lingui/core';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { chooseLanguage } from './choose.ts';
import { catalogue, gameIds } from './games.ts';

/** One of a plug-in's texts in the page's language, if it brings a translation. */
export function say(game: GameId, text: string): string {
  const messages = catalogue.get(game)?.plugin?.messages ?? {};
  const translated = messages[chooseLanguage([i18n.locale], Object.keys(messages)) ?? '']?.[text];
  return typeof translated === 'string' && translated ? translated : text;
}

/** A refusal does not name the plug-in that it comes from. */
export const sayRefusal = (text: string) =>
  gameIds.map((game) => say(game, text)).find((translated) => translated !== text) ?? text;

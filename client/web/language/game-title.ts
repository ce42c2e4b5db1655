import { i18n } from '@lingui/core';
import { catalogue } from './games.ts';
import { say } from './say.ts';

/** In the page's language. The id may be that of a plug-in which has been removed. */
export function gameTitle(id: string): string {
  const game = catalogue.get(id);
  if (!game) return id;
  return game.plugin ? say(game.id, game.title) : i18n._(game.title);
}

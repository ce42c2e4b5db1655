import { catalogueOf, manifestOfPlugin, type GameId, type Manifest } from '../../../shared/games/catalogue.ts';
import type { PluginInfo } from '../../../shared/games/plugin.ts';

const builtIn = import.meta.glob<Manifest>('../../../shared/games/*/manifest.ts', { eager: true, import: 'manifest' });
/** The server lists them in the page. */
const plugins = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name=plugins]')?.content ?? '[]',
) as PluginInfo[];

export const catalogue = catalogueOf([...Object.values(builtIn), ...plugins.map(manifestOfPlugin)]);
export const gameIds = [...catalogue.values()].map(({ id }) => id);

/** For the game of a room that has opened, which the server must have. */
export const manifestOf = (game: GameId) => catalogue.get(game) as Manifest;

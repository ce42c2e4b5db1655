import { listPlugins, type BuiltInId, type GameId, type PluginId } from '../../shared/games/catalog.ts';
import { gameSchemas } from '../../shared/games/index.ts';
import { refuse } from '../../shared/text/refuse.ts';
import { connectFour } from './connect-four/index.ts';
import type { Game } from '../engine/game.ts';
import { passThePicture } from './pass-the-picture/index.ts';
import type { Plugin } from '../plugins/plugin.ts';
import { quest } from './quest/index.ts';
import { teaParty } from './tea-party/index.ts';

export const games = {
  'connect-four': connectFour,
  'tea-party': teaParty,
  quest,
  'pass-the-picture': passThePicture,
} satisfies { [G in BuiltInId]: Game<G> };

const registry = new Map<string, Game>(Object.entries(games));
let installed: PluginId[] = [];

/** For code that treats all games alike. It must hand a game only that game's own states, moves and bots. */
export const gameOf = (id: GameId): Game => registry.get(id) ?? refuse('unavailable', 'plugin-missing', { id });

/** Makes these the plug-ins of this thread, in place of any before. */
export function registerPlugins(plugins: Plugin[]): void {
  for (const id of installed) registry.delete(id);
  installed = plugins.map(({ info }) => info.id);
  for (const { info, game, schemas } of plugins) {
    registry.set(info.id, game);
    gameSchemas[info.id] = schemas;
  }
  listPlugins(plugins.map(({ info }) => info));
}

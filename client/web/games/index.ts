import { signal } from '@preact/signals';
import type { GameId, PluginId } from '../../../shared/games/catalogue.ts';
import { NEW_SCREEN_EVENT } from '../../../shared/games/page-modules.ts';
import type { PluginInfo } from '../../../shared/games/plugin.ts';
import { pluginBots } from '../../../shared/protocol/seats.ts';
import { catalogue } from '../language/games.ts';
import type { WebGame } from '../match/web-game.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { blurbOf, coverOf } from './plugin/cover.tsx';

const builtIn = import.meta.glob<WebGame<GameId>>('./*/index.ts', { eager: true, import: 'game' });

const codeOf = (info: PluginInfo) =>
  onDemand(async () => ({ screen: await (await import('./plugin/screen.tsx')).screenFor(info) }), 'panels', 'kit');

function pluginGame(info: PluginInfo): WebGame<PluginId> {
  const code = signal(codeOf(info));
  addEventListener(NEW_SCREEN_EVENT, (event) => (code.value = codeOf((event as CustomEvent<PluginInfo>).detail)));
  return {
    Cover: coverOf(info),
    blurb: () => blurbOf(info),
    /** With a fresh seed each time. */
    get bot() {
      const [bot, another] = pluginBots(info);
      return another ? 'pick' : bot;
    },
    get code() {
      return code.value;
    },
  };
}

const games = new Map(
  [...catalogue].map(([id, { plugin }]) => [id, plugin ? pluginGame(plugin) : builtIn[`./${id}/index.ts`]]),
);

export const webGame = <G extends GameId>(game: G) => games.get(game) as WebGame<G>;

/** Nothing until it has loaded, which asking for it begins. */
export const screenOf = (game: GameId) => webGame(game).code.value?.screen;

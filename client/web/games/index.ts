import type { ComponentType } from 'preact';
import { listPlugins, plugins, type BuiltInId, type GameId, type PluginId } from '../../../shared/games/catalog.ts';
import type { Bot } from '../../../shared/games/index.ts';
import type { PluginInfo } from '../../../shared/games/plugin.ts';
import { pluginBot } from '../../../shared/protocol/seats.ts';
import { atHand, onDemand, type OnDemand } from '../ui/on-demand.tsx';
import * as connectFour from './connect-four/cover.tsx';
import { screen as connectFourScreen } from './connect-four/screen.tsx';
import type { GameScreen } from '../match/game-screen.ts';
import type { ReviewProps } from '../match/study.ts';
import * as passThePicture from './pass-the-picture/cover.tsx';
import { blurbOf, coverOf } from './plugin/cover.tsx';
import { installedPlugins } from './plugin/installed.ts';
import * as quest from './quest/cover.tsx';
import * as teaParty from './tea-party/cover.tsx';

interface WebGame<G extends GameId> {
  Cover: ComponentType;
  blurb: () => string;
  /** The game's one bot, or `pick` if its screen has a `BotPicker`. */
  bot?: Bot<G> | 'pick';
  code: OnDemand<{ screen: GameScreen<G> }>;
  review?: OnDemand<{ Review: ComponentType<ReviewProps> }>;
}

const games: { [G in BuiltInId]: WebGame<G> } = {
  'connect-four': {
    ...connectFour,
    bot: 'pick',
    // The first game comes with the page: in one file the two compress better, and it starts sooner.
    code: atHand({ screen: connectFourScreen }),
    review: onDemand(() => import('./connect-four/study/review.tsx'), 'study'),
  },
  'tea-party': {
    ...teaParty,
    bot: { kind: 'perfect' },
    code: onDemand(() => import('./tea-party/screen.tsx'), 'tea-party'),
  },
  quest: { ...quest, code: onDemand(() => import('./quest/screen.tsx'), 'quest') },
  'pass-the-picture': { ...passThePicture, code: onDemand(() => import('./pass-the-picture/screen.tsx'), 'picture') },
};

function pluginGame(info: PluginInfo): WebGame<PluginId> {
  const [kind, another] = info.bots;
  return {
    Cover: coverOf(info),
    blurb: () => blurbOf(info),
    /** With a fresh seed each time. */
    get bot() {
      return another ? 'pick' : kind ? pluginBot(kind) : undefined;
    },
    code: onDemand(async () => ({ screen: await (await import('./plugin/screen.tsx')).screenFor(info) }), 'panels'),
  };
}

listPlugins(installedPlugins());
const everyGame = { ...games, ...Object.fromEntries([...plugins].map(([id, info]) => [id, pluginGame(info)])) };

export const webGame = <G extends GameId>(game: G) => everyGame[game as BuiltInId] as WebGame<G>;

/** Nothing until it has loaded, which asking for it begins. */
export const screenOf = (game: GameId) => webGame(game).code.value?.screen;

import { plugins, type BuiltInId, type GameId } from '../../../shared/games/catalog.ts';
import { connectFour } from './connect-four/index.ts';
import { passThePicture } from './pass-the-picture/index.ts';
import { pluginGame } from '../generic/index.ts';
import { quest } from './quest/index.ts';
import { teaParty } from './tea-party/index.ts';
import type { TerminalGame } from './terminal-game.ts';

const terminalGames = {
  'connect-four': connectFour,
  'tea-party': teaParty,
  quest,
  'pass-the-picture': passThePicture,
} satisfies { [G in BuiltInId]: TerminalGame<G> };

/** For code that treats all games alike. It must hand a game only that game's own rooms. */
export function terminalGameOf(id: GameId): TerminalGame {
  const plugin = plugins.get(id);
  return plugin ? pluginGame(plugin) : terminalGames[id as BuiltInId];
}

import { loadEach } from '../../../shared/games/built-in.ts';
import type { BuiltInId, Manifest } from '../../../shared/games/catalogue.ts';
import { pluginGame } from './generic/index.ts';
import type { TerminalGame } from './terminal-game.ts';

const builtIn = await loadEach(async (id) => ((await import(`./${id}/index.ts`)) as { default: TerminalGame }).default);

/** For code that treats all games alike. It must hand a game only that game's own rooms. */
export const terminalGameOf = ({ id, plugin }: Manifest): TerminalGame =>
  plugin ? pluginGame(plugin) : builtIn[id as BuiltInId];

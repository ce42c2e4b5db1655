import type { GameDefinition } from '../../server/engine/definition.ts';
import type { InstalledGame } from '../../server/engine/game.ts';
import { startingAt } from '../../server/engine/position.ts';
import type { Runner } from '../../server/engine/runner.ts';
import { makeSaveFile, parseSaveFile, type SaveFile } from '../../server/engine/saves/save-file.ts';
import { withBuiltInGames } from '../../server/games/index.ts';
import { pluginInThread } from '../../server/plugins/plugin.ts';
import type { GameId } from '../../shared/games/catalogue.ts';

/** The catalogue of the rooms that tests open. Its games all run in this thread. */
export const games = new Map(withBuiltInGames());

/** As if the server had been started with these plug-ins. */
export function usePlugins(...definitions: GameDefinition[]): void {
  games.clear();
  for (const [id, game] of withBuiltInGames(definitions.map(pluginInThread))) games.set(id, game);
}

export const gameOf = (id: GameId) => games.get(id) as InstalledGame & { runner: Runner };

export type Saved = Pick<SaveFile, 'players' | 'timing'> & { game: GameId; state: unknown; seats: number };

export function loadSave(text: string): Saved {
  const { game, body, ...heading } = parseSaveFile(text, games);
  return { ...heading, game: game.id, state: gameOf(game.id).runner.readSave(body, heading.seats).position.state };
}

/** For a built-in game. */
export function writeSave({ game: id, state, players, timing }: Omit<Saved, 'seats'>): string {
  const game = gameOf(id);
  return makeSaveFile(
    { game, players, timing },
    game.runner.writeSave(startingAt(game.builtIn!, players?.length ?? 0, state)),
  );
}

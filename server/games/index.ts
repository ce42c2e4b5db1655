import { builtInCatalogue, loadEach } from '../../shared/games/built-in.ts';
import { catalogueOf, type BuiltInId, type Manifest } from '../../shared/games/catalogue.ts';
import { builtInSchemas } from '../../shared/games/index.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { AnyDefinition, InstalledGame } from '../engine/game.ts';
import { runnerOf, type Runner } from '../engine/runner.ts';

async function install(id: BuiltInId): Promise<InstalledGame & { runner: Runner }> {
  const { default: definition } = (await import(`./${id}/index.ts`)) as { default: AnyDefinition };
  const manifest = builtInCatalogue.get(id) as Manifest;
  const schemas = builtInSchemas[id];
  const readOptions: Runner['readOptions'] = (options) =>
    schemas.options.safeParse(options).data ?? refuse('illegal', 'no-such-options', { game: manifest });
  return {
    ...manifest,
    hideWaiting: definition.hideWaiting,
    eventMs: definition.eventMs,
    schemas,
    defaultOptions: readOptions({}),
    hasAnalysis: definition.analysis !== undefined,
    runner: { ...runnerOf(definition), readOptions },
    builtIn: definition,
  };
}

export const builtInGames = await loadEach(install);

/** The catalogue of a server that has these plug-ins. */
export const withBuiltInGames = (plugins: InstalledGame[] = []) =>
  catalogueOf<InstalledGame>([...Object.values(builtInGames), ...plugins]);

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { InstalledGame } from '../engine/game.ts';
import { loadGames } from './load.ts';
import { describePlugin, installPlugin, pluginRunner } from './plugin.ts';

/** Its address differs whenever its code does. */
function readScreen(id: string, file: string) {
  const code = readFileSync(file, 'utf8');
  return { code, address: `screens/${id}-${createHash('sha256').update(code).digest('hex').slice(0, 12)}.js` };
}

/** The games at these paths. */
export async function installPlugins(paths: string[]): Promise<InstalledGame[]> {
  return (await loadGames(paths)).map(({ definition, screen }) =>
    installPlugin(
      describePlugin(definition, screen ? readScreen(definition.id, screen) : undefined),
      pluginRunner(definition),
    ),
  );
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { registerPlugins } from '../games/index.ts';
import { makePlugin } from './plugin.ts';
import { loadGames } from './load.ts';

const FOR_WORKERS = 'parlour plug-ins';

/** The code of each plug-in's own screen, by an address that differs whenever the code does. */
export const screens = new Map<string, string>();

function publishScreen(id: string, file: string): string {
  const code = readFileSync(file, 'utf8');
  const address = `screens/${id}-${createHash('sha256').update(code).digest('hex').slice(0, 12)}.js`;
  screens.set(address, code);
  return address;
}

/** Makes the games at these paths the plug-ins of this process, and of the worker threads that it starts. */
export async function installPlugins(paths: string[]): Promise<void> {
  const games = await loadGames(paths);
  screens.clear();
  registerPlugins(
    games.map(({ definition, screen }) => makePlugin(definition, screen && publishScreen(definition.id, screen))),
  );
  const files = games.map(({ file }) => file);
  setEnvironmentData(FOR_WORKERS, files);
}

export const installParentsPlugins = () =>
  installPlugins((getEnvironmentData(FOR_WORKERS) as string[] | undefined) ?? []);

// Finds the built-in games by their folders. For Node only: the web client's build finds them by a glob.
import { readdirSync } from 'node:fs';
import { catalogueOf, type BuiltInId, type Manifest } from './catalogue.ts';

const folders = readdirSync(new URL('.', import.meta.url), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
const modules = await Promise.all(
  folders.map(({ name }) => import(`./${name}/manifest.ts`) as Promise<{ manifest: Manifest }>),
);

export const builtInCatalogue = catalogueOf(modules.map(({ manifest }) => manifest));
export const builtInIds = [...builtInCatalogue.keys()] as BuiltInId[];

/** By id, what `load` gives for each built-in game. */
export async function loadEach<Part>(load: (id: BuiltInId) => Promise<Part>): Promise<Record<BuiltInId, Part>> {
  const entries = await Promise.all(builtInIds.map(async (id) => [id, await load(id)] as const));
  return Object.fromEntries(entries) as Record<BuiltInId, Part>;
}

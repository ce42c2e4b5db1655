import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { manifestOfPlugin, type PluginId } from '../../shared/games/catalog.ts';
import { pluginSchemas, type PluginInfo } from '../../shared/games/plugin.ts';
import { searchBotSchema, searchLevelNames } from '../../shared/games/search-bot.ts';
import { botKinds, hasSearchBot } from '../engine/bots.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { AsyncRunner, InstalledGame } from '../engine/game.ts';
import { runnerOf, type Runner } from '../engine/runner.ts';
import { guarded } from './guarded.ts';
import { loadGames, type LoadedGame } from './load.ts';

/** All that the server knows of a plug-in without running it. Plain JSON. */
export interface PluginDescription extends Pick<
  InstalledGame,
  'hideWaiting' | 'eventMs' | 'defaultOptions' | 'hasAnalysis' | 'screen' | 'edition'
> {
  info: PluginInfo;
}

const pluginRunner = (definition: GameDefinition): Runner => runnerOf(guarded(definition));

/** `screen` is the code of the game's own screen, and the address at which it is served. */
function describePlugin(definition: GameDefinition, screen?: { code: string; address: string }): PluginDescription {
  const { id, title, seats, description, options, cooperative, takebacks, clock, hideWaiting, eventMs } = definition;
  const { open = false, rules = [], moveLabels = {}, eventLabels = {}, moveSchemas = {}, messages = {} } = definition;
  const info = {
    id: id as PluginId,
    title,
    seats: { min: seats.min, max: seats.max },
    open,
    cooperative,
    skill: definition.skill,
    phrases: definition.phrases,
    minutes: definition.minutes,
    takebacks,
    clock,
    ...{ description, rules, moveLabels, eventLabels, messages, options, moveSchemas },
    bots: botKinds(definition),
    searchLevels: hasSearchBot(definition) ? searchLevelNames.length : undefined,
    screen: screen?.address,
  };
  const defaultOptions = pluginRunner(definition).readOptions({});
  return { info, hideWaiting, eventMs, defaultOptions, hasAnalysis: !!definition.analysis, screen: screen?.code };
}

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

export function describeLoaded({ file, definition, screen }: LoadedGame): PluginDescription {
  const code = screen && readFileSync(screen, 'utf8');
  // The address differs whenever the code does, so browsers can keep it for ever.
  const served = code ? { code, address: `screens/${definition.id}-${digestOf(code)}.js` } : undefined;
  return { ...describePlugin(definition, served), edition: digestOf(readFileSync(file, 'utf8')) };
}

function botSchema({ bots, searchLevels }: PluginInfo) {
  const kinds = searchLevels ? bots.filter((kind) => kind !== 'search') : bots;
  const seeded = z
    .object({ kind: z.string(), seed: z.int().optional() })
    .refine(({ kind, seed }) => kinds.includes(kind) && (kind !== 'random' || seed !== undefined));
  return searchLevels ? seeded.or(searchBotSchema) : seeded;
}

export function installPlugin<Each extends AsyncRunner>({ info, ...rest }: PluginDescription, runner: Each) {
  const schemas = { ...pluginSchemas, bot: botSchema(info) };
  return { ...manifestOfPlugin(info), ...rest, schemas, runner } satisfies InstalledGame;
}

/** A plug-in that runs in this thread. */
export const pluginInThread = (definition: GameDefinition) =>
  installPlugin(describePlugin(definition), pluginRunner(definition));

/** For commands that serve nobody else, so that a plug-in's mistake can only stop its own user. */
export const loadInThread = async (paths: string[]) =>
  (await loadGames(paths)).map((game) => installPlugin(describeLoaded(game), pluginRunner(game.definition)));

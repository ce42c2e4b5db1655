import { z } from 'zod';
import { manifestOfPlugin, type PluginId } from '../../shared/games/catalogue.ts';
import { plainBotKinds, pluginSchemas, type PluginInfo } from '../../shared/games/plugin.ts';
import { searchBotSchema } from '../../shared/games/search-bot-schema.ts';
import { searchLevelNames } from '../../shared/games/search-bot.ts';
import { botKinds, hasSearchBot } from '../engine/bots.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { AsyncRunner, InstalledGame } from '../engine/game.ts';
import { runnerOf, type Runner } from '../engine/runner.ts';
import { guarded } from './guarded.ts';

/** All that the server knows of a plug-in without running it. Plain JSON. */
export interface PluginDescription extends Pick<
  InstalledGame,
  'hideWaiting' | 'eventMs' | 'defaultOptions' | 'hasAnalysis' | 'hasAudience'
> {
  info: PluginInfo;
  /** As the definition has them. */
  paths: Pick<GameDefinition, 'screen' | 'cover'>;
}

/** What bundling adds to a description. */
export interface BundledParts extends Pick<InstalledGame, 'files' | 'sources' | 'edition'> {
  addresses?: Pick<PluginInfo, 'screen' | 'styles' | 'cover'>;
}

export const pluginRunner = (definition: GameDefinition): Runner => runnerOf(guarded(definition));

export function describePlugin(definition: GameDefinition): PluginDescription {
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
    gridLayout: definition.gridLayout,
    bots: botKinds(definition),
    searchLevels: hasSearchBot(definition) ? searchLevelNames.length : undefined,
  };
  const paths = { screen: definition.screen, cover: definition.cover };
  const defaultOptions = pluginRunner(definition).readOptions({});
  return {
    info,
    hideWaiting,
    eventMs,
    defaultOptions,
    hasAnalysis: !!definition.analysis,
    hasAudience: !!definition.audience,
    paths,
  };
}

function botSchema(info: PluginInfo) {
  const kinds = plainBotKinds(info);
  const seeded = z
    .object({ kind: z.string(), seed: z.int().optional() })
    .refine(({ kind, seed }) => kinds.includes(kind) && (kind !== 'random' || seed !== undefined));
  return info.searchLevels ? seeded.or(searchBotSchema) : seeded;
}

export function installPlugin<Each extends AsyncRunner>(
  { info, hideWaiting, eventMs, defaultOptions, hasAnalysis, hasAudience }: PluginDescription,
  runner: Each,
  { addresses, ...bundled }: BundledParts = {},
) {
  const schemas = { ...pluginSchemas, bot: botSchema(info) };
  return {
    ...manifestOfPlugin({ ...info, ...addresses }),
    ...{ hideWaiting, eventMs, defaultOptions, hasAnalysis, hasAudience },
    ...bundled,
    schemas,
    runner,
  } satisfies InstalledGame;
}

/** A plug-in that runs in this thread. */
export const pluginInThread = (definition: GameDefinition) =>
  installPlugin(describePlugin(definition), pluginRunner(definition));

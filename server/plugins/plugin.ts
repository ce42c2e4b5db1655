import { z } from 'zod';
import { manifestOfPlugin, type PluginId } from '../../shared/games/catalog.ts';
import { pluginSchemas, type PluginInfo } from '../../shared/games/plugin.ts';
import { botKinds } from '../engine/bots.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { AsyncRunner, InstalledGame } from '../engine/game.ts';
import { runnerOf, type Runner } from '../engine/runner.ts';
import { guarded } from './guarded.ts';

/** All that the server knows of a plug-in without running it. Plain JSON. */
export interface PluginDescription extends Pick<
  InstalledGame,
  'hideWaiting' | 'eventMs' | 'defaultOptions' | 'hasAnalysis' | 'screen'
> {
  info: PluginInfo;
}

export const pluginRunner = (definition: GameDefinition): Runner => runnerOf(guarded(definition));

/** `screen` is the code of the game's own screen, and the address at which it is served. */
export function describePlugin(
  definition: GameDefinition,
  screen?: { code: string; address: string },
): PluginDescription {
  const { id, title, seats, description, options, cooperative, takebacks, clock, hints, hideWaiting, eventMs } =
    definition;
  const { open = false, rules = [], moveLabels = {}, eventLabels = {}, moveSchemas = {}, messages = {} } = definition;
  const info = {
    ...{
      id: id as PluginId,
      title,
      seats: { min: seats.min, max: seats.max },
      open,
      cooperative,
      takebacks,
      clock,
      hints,
    },
    ...{ description, rules, moveLabels, eventLabels, messages, options, moveSchemas },
    bots: botKinds(definition),
    screen: screen?.address,
  };
  const defaultOptions = pluginRunner(definition).readOptions({});
  return { info, hideWaiting, eventMs, defaultOptions, hasAnalysis: !!definition.analysis, screen: screen?.code };
}

function botSchema(kinds: string[]) {
  return z
    .object({ kind: z.string(), seed: z.int().optional() })
    .refine(({ kind, seed }) => kinds.includes(kind) && (kind !== 'random' || seed !== undefined));
}

export function installPlugin<Each extends AsyncRunner>({ info, ...rest }: PluginDescription, runner: Each) {
  const schemas = { ...pluginSchemas, bot: botSchema(info.bots) };
  return { ...manifestOfPlugin(info), ...rest, schemas, runner } satisfies InstalledGame;
}

/** A plug-in that runs in this thread. */
export const pluginInThread = (definition: GameDefinition) =>
  installPlugin(describePlugin(definition), pluginRunner(definition));

import type { PluginId } from '../../shared/games/catalog.ts';
import { pluginSchemas, type PluginInfo } from '../../shared/games/plugin.ts';
import { defineGame } from '../engine/define-game.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { Game } from '../engine/game.ts';
import { schemaCheck } from '../engine/json-schema.ts';
import { botKinds } from '../engine/simple-bots.ts';
import { inEnvelope } from './envelope.ts';

export interface Plugin {
  game: Game;
  info: PluginInfo;
  schemas: typeof pluginSchemas;
}

/** Fills in the defaults, as the built-in games' schemas do. */
function optionsSchema({ options }: GameDefinition) {
  const check = schemaCheck({ type: 'object', unevaluatedProperties: false, ...options }, 'The options');
  return pluginSchemas.options.superRefine((value, context) => {
    const message = check(value);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

function botSchema(kinds: string[]) {
  return pluginSchemas.bot.refine(
    ({ kind, seed }) => kinds.includes(kind) && (kind !== 'random' || seed !== undefined),
  );
}

/** `screen` is the address at which the game's own screen is served. */
export function makePlugin(definition: GameDefinition, screen?: string): Plugin {
  const { id, title, seats, description, options } = definition;
  const { open = false, rules = [], moveLabels = {}, eventLabels = {}, moveSchemas = {}, messages = {} } = definition;
  const bots = botKinds(definition);
  const named = { id: id as PluginId, title, seats: { min: seats.min, max: seats.max } };
  return {
    game: defineGame(inEnvelope(definition)),
    info: { ...named, open, description, rules, moveLabels, eventLabels, messages, options, moveSchemas, bots, screen },
    schemas: { ...pluginSchemas, options: optionsSchema(definition), bot: botSchema(bots) },
  };
}

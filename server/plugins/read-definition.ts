import { z } from 'zod';
import { builtInCatalogue } from '../../shared/games/built-in.ts';
import { gridSchema } from '../../shared/games/plugin.ts';
import { limits } from '../../shared/limits.ts';
import type { GameDefinition, JsonSchema } from '../engine/definition.ts';
import { compileSchema } from '../engine/json-schema.ts';

// Each error completes the sentence `"name" must be …`.
const method = z.custom((value) => typeof value === 'function', 'a function');
const flag = z.boolean('true or false');
const text = (most: number) => z.string(`text of 1 to ${most} characters`).trim().min(1).max(most);
const schema = z.record(z.string(), z.unknown(), 'a JSON Schema, as an object');
const labels = z.record(z.string(), text(200), 'an object of texts');
const seatCount = z.int(`a whole number from 1 to ${limits.membersPerRoom}`).min(1).max(limits.membersPerRoom);
const kind = z.string().regex(/^[a-z]{1,24}$/);

const required = {
  id: z.string('1 to 40 small letters, digits and hyphens, such as "my-game"').regex(/^[a-z0-9][a-z0-9-]{0,39}$/),
  title: text(60).regex(/^\P{Cc}*$/u, 'one line'),
  seats: z
    .object({ min: seatCount, max: seatCount }, 'an object such as {min: 2, max: 4}')
    .refine(({ min, max }) => min <= max, 'such that min is at most max'),
  setup: method,
  waiting: method,
  play: method,
  outcome: method,
  view: method,
};

const optional = {
  open: flag,
  cooperative: flag,
  skill: flag,
  hideWaiting: flag,
  options: schema,
  phrases: z.object({ maxLength: z.int('a whole number from 1 to 300').min(1).max(300) }, 'such as {maxLength: 80}'),
  moveSchemas: z.record(z.string(), schema, 'an object of schemas, by the type of move'),
  attachments: z.array(text(64), 'a list of the names of fields'),
  whyNot: method,
  extraMoves: method,
  host: z.object({ moves: method, play: method }, 'an object with the functions moves and play'),
  audience: z.object(
    { moves: method, play: method, chosen: method.optional() },
    'an object with the functions moves and play',
  ),
  channels: method,
  votes: z.object(
    { hasBallot: method, replace: method.optional(), close: method },
    'an object with the functions hasBallot and close',
  ),
  takebacks: flag,
  rewind: method,
  clock: flag,
  timeLimit: method,
  absence: z.object({ phase: method, skip: method }, 'an object with the functions phase and skip'),
  timeOut: method,
  resign: method,
  bots: z.record(kind, method, 'an object of functions, each named in small letters'),
  eventMs: z.record(z.string(), z.int('milliseconds, up to a minute').min(0).max(60_000), 'an object of milliseconds'),
  randomBot: flag,
  analysis: z.object({ answer: method }, 'an object with the function answer'),
  description: text(200),
  minutes: z.number('a number of minutes').positive(),
  rules: z.array(text(2000), 'a list of paragraphs'),
  moveLabels: labels,
  eventLabels: labels,
  gridLayout: gridSchema,
  messages: z.record(z.string(), z.record(z.string(), text(2000), 'an object of texts'), 'an object, by language'),
  screen: text(1000),
  cover: text(1000),
  save: z.object({ write: method, read: method }, 'an object with the functions write and read'),
  resigned: method,
  stateSchema: schema,
  version: z.int('a whole number from 1').min(1),
  migrate: method,
};

/** Other fields are left alone: they may be the author's own, or a later release's. */
const definitionSchema = z
  .object({ ...required, ...optional } satisfies Record<keyof GameDefinition, z.ZodType>)
  .partial()
  .extend(required);

function compiled(name: string, schema: JsonSchema) {
  try {
    return compileSchema(schema, 'They');
  } catch (cause) {
    throw new Error(`"${name}" is not a JSON Schema: ${(cause as Error).message}`, { cause });
  }
}

/** A plain object, so that it can be copied. The export may be frozen, or an instance of a class with private fields. */
function ownFields(exported: object): GameDefinition {
  const fields = Object.keys(definitionSchema.shape).map((name) => {
    const value: unknown = Reflect.get(exported, name);
    return [name, typeof value === 'function' ? (value.bind(exported) as unknown) : value];
  });
  return Object.fromEntries(fields) as GameDefinition;
}

/** The default export of a plug-in. Throws an error that says what is wrong with it. */
export function readDefinition(exported: unknown): GameDefinition {
  if (typeof exported !== 'object' || exported === null) throw new Error('Its default export must be an object.');
  const [issue] = definitionSchema.safeParse(exported).error?.issues ?? [];
  if (issue) throw new Error(`"${issue.path.join('.')}" must be ${issue.message}.`);

  const game = ownFields(exported);
  if (builtInCatalogue.has(game.id)) throw new Error(`The id "${game.id}" belongs to a built-in game.`);
  if (game.moveSchemas && !(game.timeOut && game.resign)) {
    throw new Error('With "moveSchemas" no move can be picked at random, so it needs "timeOut" and "resign" too.');
  }
  if (game.skill && game.cooperative) {
    throw new Error('A rating compares opponents, so a "cooperative" game cannot have "skill".');
  }
  if (game.takebacks && !game.open)
    throw new Error('A takeback cannot undo what a player has seen, so "takebacks" needs "open".');
  if (game.channels && game.open) {
    throw new Error('One device can hold several seats of an "open" game, so it cannot have private "channels".');
  }
  if (game.save && !(game.resign && game.resigned)) {
    throw new Error('With "save" a file holds only the state, so it needs "resign" and "resigned" too.');
  }
  for (const [type, schema] of Object.entries(game.moveSchemas ?? {})) compiled(`moveSchemas.${type}`, schema);
  if (game.stateSchema) compiled('stateSchema', game.stateSchema);
  const fault = game.options && compiled('options', game.options)({});
  if (fault) throw new Error(`The defaults in "options" must be enough to play with. ${fault}`);
  return game;
}

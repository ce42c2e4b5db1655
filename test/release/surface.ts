import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { init, parse } from 'es-module-lexer';
import manifest from '../../package.json' with { type: 'json' };
import { describeApi } from '../../scripts/openapi.ts';
import { makeProgram } from '../../server/cli/program.ts';
import { environmentSchema } from '../../server/config.ts';
import { pagePaths } from '../../server/transport/http/pages.ts';
import { httpStatus } from '../../shared/protocol/errors.ts';
import { limits } from '../../shared/limits.ts';

function commandNames(command: Command, within = ''): string[] {
  const name = `${within}${command.name()}`;
  const flags = command.options.flatMap(({ long, short, required, mandatory, argChoices }) =>
    [long, short]
      .filter(Boolean)
      .flatMap((flag) =>
        (argChoices ?? [required ? 'VALUE' : '']).map((value) =>
          `${name} ${flag} ${value}${mandatory ? '!' : ''}`.trim(),
        ),
      ),
  );
  const needed = command.registeredArguments.filter(({ required }) => required).length;
  const counts = Array.from({ length: command.registeredArguments.length - needed + 1 }, (_, extra) => needed + extra);
  return [
    ...counts.map((count) => name + ' ARGUMENT'.repeat(count)),
    ...flags,
    ...command.commands.flatMap((each) => commandNames(each, `${name} `)),
  ];
}

await init();

const sourceOf = {
  './game': 'server/plugins/index.ts',
  './kit': 'client/web/kit/index.ts',
  './client': 'client/connection/index.ts',
};

/** Types count too. */
function exportedNames(entry: string): string[] {
  const [, exports] = parse(readFileSync(sourceOf[entry], 'utf8'));
  return [`export ${entry}`, ...exports.map(({ name }) => `export ${name} from ${entry}`)];
}

/** All that an outside program may lean on. */
export function currentSurface() {
  const { paths, components } = describeApi();
  const { intent, ...messages } = components.schemas;
  const surface = {
    names: [
      ...Object.keys(manifest.bin).map((name) => `bin ${name}`),
      ...Object.keys(manifest.exports).flatMap(exportedNames),
      ...commandNames(makeProgram()),
      ...Object.keys(environmentSchema.shape).map((name) => `env ${name}`),
      ...pagePaths.map((path) => `page ${path}`),
      ...Object.entries(httpStatus).map(([code, status]) => `error ${code} ${status}`),
    ],
    atLeast: Object.fromEntries(
      (
        ['nameLength', 'chatLength', 'saveFileBytes', 'messageBytes', 'membersPerRoom', 'rememberedIntents'] as const
      ).map((name) => [name, limits[name]]),
    ),
    accepted: { intent } as Record<string, Schema>,
    sent: messages as Record<string, Schema>,
  };
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { requestBody, responses, security }] of Object.entries(operations)) {
      const [status, { content }] = Object.entries(responses)[0];
      const route = `${method.toUpperCase()} ${path}`;
      surface.names.push(`${route} ${status}${security.length > 0 ? ' with a token' : ''}`);
      surface.sent[route] = Object.values(content)[0].schema;
      if (requestBody) surface.accepted[route] = Object.values(requestBody.content)[0].schema;
    }
  }
  return surface;
}

interface Schema {
  [keyword: string]: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
}

const branchesOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
const valuesOf = (schema: Schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/** What `now` has lost of `then`. What is accepted may grow looser, and what is sent may gain fields and kinds. */
function losses(then: Schema, now: Schema | undefined, at: string, isAccepted: boolean): string[] {
  if (!now) return [`${at} is gone`];
  const [thenBranches, nowBranches] = [branchesOf(then), branchesOf(now)];
  if (thenBranches[0] !== then || nowBranches[0] !== now) {
    const nearest = (branch: Schema) => {
      const namesakes = nowBranches.filter((other) => other.properties?.type?.const === branch.properties?.type?.const);
      return (namesakes.length > 0 ? namesakes : nowBranches)
        .map((other) => losses(branch, other, at, isAccepted))
        .sort((a, b) => a.length - b.length)[0];
    };
    return thenBranches.flatMap(nearest);
  }
  const [thenValues, nowValues] = [valuesOf(then), valuesOf(now)];
  const [thenRequired, nowRequired] = [then.required ?? [], now.required ?? []];
  const tighter = (keywords: string[], sign: number) =>
    keywords.filter((word) => word in now && !(sign * (Number(now[word]) - Number(then[word])) <= 0));
  const changed = [
    ...(String(then.type) !== String(now.type) ? ['type'] : []),
    ...(nowValues && !thenValues?.every((value) => nowValues.includes(value)) ? ['values'] : []),
    ...(isAccepted
      ? [
          ...tighter(['minimum', 'minLength', 'minItems'], 1),
          ...tighter(['maximum', 'maxLength', 'maxItems'], -1),
          ...['pattern', 'additionalProperties'].filter(
            (word) => word in now && ![then[word], {}].some((open) => isDeepStrictEqual(now[word], open)),
          ),
          ...nowRequired.filter((field) => !thenRequired.includes(field)).map((field) => `need for ${field}`),
        ]
      : thenRequired.filter((field) => !nowRequired.includes(field)).map((field) => `promise of ${field}`)),
  ];
  return [
    ...changed.map((what) => `${at} has changed its ${what}`),
    ...Object.entries(then.properties ?? {}).flatMap(([field, schema]) =>
      losses(schema, now.properties?.[field], `${at}.${field}`, isAccepted),
    ),
    ...(then.items ? losses(then.items, now.items, `${at}[]`, isAccepted) : []),
    ...(then.allOf ?? []).flatMap((part, index) => losses(part, now.allOf?.[index], at, isAccepted)),
  ];
}

type Surface = ReturnType<typeof currentSurface>;

/** What would break a program written against `released`. */
export function breaks(released: Surface, now: Surface): string[] {
  return [
    ...released.names.filter((name) => !now.names.includes(name)).map((name) => `${name} is gone`),
    ...Object.keys(released.atLeast)
      .filter((name) => !(now.atLeast[name] >= released.atLeast[name]))
      .map((name) => `${name} is lower`),
    ...Object.entries(released.accepted).flatMap(([name, schema]) => losses(schema, now.accepted[name], name, true)),
    ...Object.entries(released.sent).flatMap(([name, schema]) => losses(schema, now.sent[name], name, false)),
  ];
}

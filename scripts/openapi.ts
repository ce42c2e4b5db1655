// Writes docs/openapi.json from the routes and their zod schemas.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { withBuiltInGames } from '../server/games/index.ts';
import type { Route } from '../server/transport/http/route.ts';
import { routesFor } from '../server/transport/http/routes.ts';
import { httpStatus } from '../shared/protocol/errors.ts';
import { intentSchema } from '../shared/protocol/intents.ts';
import { answerSchema, messageSchemas, problemSchema } from '../shared/protocol/messages.ts';

const routes = routesFor(withBuiltInGames());

/** Always as input, where an object is open to further fields: a later release may add some to what it sends. */
function describe(schema: z.ZodType) {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return described;
}

function content(schema: z.ZodType, mediaType = schema instanceof z.ZodString ? 'text/plain' : 'application/json') {
  // A stream's bytes have no schema.
  return { [mediaType]: { schema: schema instanceof z.ZodCustom ? {} : describe(schema) } };
}

const codeParameter = {
  name: 'code',
  in: 'path',
  required: true,
  description: 'Read without regard to case, spaces or hyphens.',
  schema: { type: 'string' },
};

const idParameter = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };

const queryParameters = (query: z.ZodObject | undefined) =>
  Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema: describe(schema),
  }));

function operation({ path, summary, needsToken, query, body, status, reply, mediaType }: Route) {
  const parameters = [
    ...(path.includes(':code') ? [codeParameter] : []),
    ...(path.includes(':id') ? [idParameter] : []),
    ...queryParameters(query),
  ];
  return {
    summary,
    parameters: parameters.length > 0 ? parameters : undefined,
    security: needsToken ? [{ token: [] }] : [],
    requestBody: body && { required: true, content: content(body) },
    responses: {
      [status]: { description: 'Done.', content: content(reply, mediaType) },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

export function describeApi() {
  const paths: Record<string, Record<string, ReturnType<typeof operation>>> = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operation(route);
  }
  const statuses = Object.entries(httpStatus).map(([code, status]) => `${code} ${status}`);
  const socketSchemas = Object.entries({ intent: intentSchema, answer: answerSchema, ...messageSchemas });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Parlour',
      version: manifest.version,
      description:
        'The HTTP routes. The schemas under components are those of the Socket.IO messages: see protocol.md.',
    },
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        refusal: {
          description: `A refusal. The status follows from its code: ${statuses.join(', ')}.`,
          content: content(z.object({ error: problemSchema })),
        },
      },
      schemas: Object.fromEntries(socketSchemas.map(([name, schema]) => [name, describe(schema)])),
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { format } = await import('prettier');
  const text = await format(JSON.stringify(describeApi()), { parser: 'json', printWidth: 120 });
  writeFileSync(new URL('../docs/openapi.json', import.meta.url), text);
}

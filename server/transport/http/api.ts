import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { TOKEN_HEADER } from '../../../shared/protocol/token-header.ts';
import { parseJson, passwordIn } from './body.ts';
import { permitIn } from './permit-cookie.ts';
import type { Call, Context, Route } from './route.ts';
import { routesFor } from './routes.ts';

/** A long request is more work to read, so it counts as one more for each of these. */
const BYTES_PER_REQUEST = 2048;
/** Only a save file is longer. Opening one takes two requests, and must not use up a minute's allowance. */
const MOST_BYTES_COUNTED = 160 * 1024;

const costOfBody = (bytes: number) => Math.floor(Math.min(bytes, MOST_BYTES_COUNTED) / BYTES_PER_REQUEST);

const tokenOf = (headers: IncomingHttpHeaders) =>
  String(headers[TOKEN_HEADER] ?? /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '');

async function perform(route: Route, text: string | undefined, call: Call<undefined>): Promise<unknown> {
  let body: unknown, query: unknown;
  try {
    query = route.query && parseInput(route.query, call.query);
    body = route.body && parseInput(route.body, parseJson(text));
  } catch (refusal) {
    // A missing room or a wrong token comes before a bad body, which would tell a guesser that the room is there.
    if (route.needsToken) await call.rooms.checkToken(call.code, call.token);
    else if (route.path.includes(':code')) await call.rooms.preview(call.code);
    throw refusal;
  }
  return route.answer({ ...call, body, query });
}

export function serveApi(app: FastifyInstance, { senderOf, passwords, ...services }: Context): void {
  const { limiter, games } = services;
  // Bodies are read as JSON whatever type they claim, and only once the limits have let them in.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));

  for (const route of routesFor(games.catalogue)) {
    const { rate = 'requestsPerAddress' } = route;
    app.route<{ Params: { code?: string; id?: string }; Body: string | undefined }>({
      method: route.method,
      url: route.path,
      async onRequest({ raw, headers }) {
        await limiter.admit(rate, senderOf(raw), 1 + costOfBody(Number(headers['content-length'] ?? 0)));
      },
      async handler(request, reply) {
        const { raw, headers, body, query } = request;
        const { code, id = '' } = request.params;
        const leaving = new AbortController();
        reply.raw.once('close', () => reply.raw.writableEnded || leaving.abort());
        const address = senderOf(raw);
        // A body that comes in chunks has no length until it has been read.
        if (body && !headers['content-length']) limiter.charge(rate, address, costOfBody(Buffer.byteLength(body)));
        if (route.needsPassword)
          await passwords.require({ password: passwordIn(body), permit: permitIn(request) }, address);
        const token = tokenOf(headers);
        const call = {
          ...services,
          address,
          code: code ?? '',
          id,
          token,
          body: undefined,
          query,
          signal: leaving.signal,
        };
        const run = () => perform(route, body, call);
        const answer = await (code === undefined ? run() : limiter.guess(address, !!route.needsToken, run));
        if (route.mediaType)
          reply.type(typeof answer === 'string' ? `${route.mediaType}; charset=utf-8` : route.mediaType);
        return reply.code(route.status).header('cache-control', 'no-store').send(answer);
      },
    });
  }
}

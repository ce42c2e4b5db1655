import type { FastifyInstance, FastifyRequest } from 'fastify';
import { passwordIn } from './body.ts';
import { ownCookies, requireOwnCookies } from './cookies.ts';
import type { Context } from './route.ts';

const NAME = 'permit';

export const permitIn = (request: FastifyRequest) => ownCookies(request)?.sent.get(NAME);

/** Trades the password for a permit that scripts cannot read. The route is beside `/api/rooms`, so that gets the cookie. */
export function servePermitCookie(app: FastifyInstance, { limiter, senderOf, passwords }: Context): void {
  app.post<{ Body: string | undefined }>('/api/permit', {
    bodyLimit: 4096,
    onRequest: ({ raw }) => limiter.admit('requestsPerAddress', senderOf(raw)),
    async handler(request, reply) {
      const cookies = requireOwnCookies(request);
      await passwords.require({ password: passwordIn(request.body) }, senderOf(request.raw));
      cookies.set(reply, NAME, await passwords.permit());
      return reply.header('cache-control', 'no-store').send({});
    },
  });
}

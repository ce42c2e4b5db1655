import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Server } from 'socket.io';

/** Any port, so that a forwarded one works. Any other name may be a site's own, pointed at this machine. */
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const REFUSAL = 'parlour dev shows secrets and source code, so it answers only its own pages, at localhost.';

/** Whether a request is from this server's own pages, a program, or a person who has followed a link. */
function isWelcome({ host = '', origin, ...headers }: IncomingHttpHeaders): boolean {
  const isFromElsewhere = headers['sec-fetch-site'] === 'cross-site' || headers['sec-fetch-site'] === 'same-site';
  if (isFromElsewhere && headers['sec-fetch-dest'] !== 'document') return false;
  return LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Keeps other sites' pages out, over HTTP and sockets. */
export function refuseOtherSites(app: FastifyInstance, io: Server): void {
  app.addHook('onRequest', ({ headers }, reply, done) => {
    if (isWelcome(headers)) done();
    else void reply.code(403).send({ error: { code: 'forbidden', message: REFUSAL } });
  });
  io.engine.use(({ headers }: { headers: IncomingHttpHeaders }, _response: unknown, next: (error?: Error) => void) =>
    next(isWelcome(headers) ? undefined : new Error(REFUSAL)),
  );
}

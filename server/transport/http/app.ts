import helmet from '@fastify/helmet';
import { fastify, LogController, type FastifyBaseLogger, type FastifyError, type FastifyReply } from 'fastify';
import { httpStatus, Refusal, type Problem } from '../../../shared/protocol/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import { RateRefusal } from '../limits/limiter.ts';

interface AppOptions {
  log: FastifyBaseLogger;
  trustedProxies: string[];
  problemOf: (error: unknown) => Problem;
  /** For a whole request to arrive. */
  requestTimeoutMs: number;
}

/** Node looks for late requests only this often, which by default is every 30 seconds. */
const TIMEOUT_CHECK_MS = 500;
/** A proxy has to give up an idle connection first, or its next request may meet the close. Caddy's lasts 120 s. */
const KEEP_ALIVE_MS = 130_000;

/** Plain HTTP on a home network has to work, so nothing here asks for HTTPS. That is a proxy's to add. */
const securityHeaders = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
      objectSrc: ["'none'"],
    },
  },
  referrerPolicy: { policy: 'same-origin' as const },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Fastify's own complaints about a request, in our words. */
function asRefusal(error: FastifyError): Error {
  if (error.statusCode === 413)
    return new Refusal('invalid', because('request-too-large', { most: limits.messageBytes / 1024 }));
  return error.statusCode && error.statusCode < 500 ? new Refusal('invalid', because('request-unreadable')) : error;
}

/** Fastify with Parlour's limits, headers and errors, and no routes yet. */
export function createApp({ log, trustedProxies, problemOf, requestTimeoutMs }: AppOptions) {
  function sendError(error: FastifyError, _request: unknown, reply: FastifyReply): void {
    const problem = problemOf(asRefusal(error));
    const waitMs = error instanceof RateRefusal ? error.waitMs : 0;
    if (problem.code === 'rate-limited' || problem.code === 'unavailable')
      void reply.header('retry-after', Math.max(Math.ceil(waitMs / 1000), 1));
    void reply.code(httpStatus[problem.code]).send({ error: problem });
  }

  const app = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    bodyLimit: limits.messageBytes,
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: requestTimeoutMs,
    http: { headersTimeout: requestTimeoutMs, connectionsCheckingInterval: TIMEOUT_CHECK_MS },
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2048 },
    frameworkErrors: sendError,
  });
  void app.register(helmet, securityHeaders);
  app.setErrorHandler(sendError);
  return app;
}

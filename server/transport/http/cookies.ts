import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';

interface Cookies {
  /** By name, the oldest first. */
  sent: Map<string, string>;
  /** Without a value, clears the cookie. */
  set(reply: FastifyReply, name: string, value?: string): void;
}

/** This server's cookies, if the request is from one of its own pages. */
export function ownCookies({ headers, server }: FastifyRequest): Cookies | undefined {
  // A page elsewhere can send JSON only after a preflight, which nothing here answers.
  const isOwn =
    headers['content-type'] === 'application/json' && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  const origin = isOwn && URL.parse(headers.origin ?? '');
  if (!origin) return undefined;
  // Browsers share cookies between a host's ports.
  const prefix = `parlour${origin.port}.`;
  const own = Object.entries(server.parseCookie(headers.cookie ?? '')).filter(([name]) => name.startsWith(prefix));
  const attributes: CookieSerializeOptions = {
    // With no `Path`, a browser sends a cookie only to the folder of the route that set it, under any proxy's prefix.
    path: undefined,
    httpOnly: true,
    sameSite: 'strict',
    secure: origin.protocol === 'https:',
    maxAge: limits.cookieLifetimeMs / 1000,
  };
  return {
    sent: new Map(own.map(([name, value]) => [name.slice(prefix.length), value])),
    set(reply, name, value) {
      if (value === undefined) void reply.clearCookie(prefix + name, attributes);
      else void reply.setCookie(prefix + name, value, attributes);
    },
  };
}

export const requireOwnCookies = (request: FastifyRequest) =>
  ownCookies(request) ?? refuse('forbidden', 'foreign-page');

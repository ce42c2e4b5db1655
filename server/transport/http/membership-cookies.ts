// Safari deletes what scripts have stored after a week without a visit, but not the cookies that a server has set.
import fastifyCookie, { type CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { cookieMembershipSchema, roomList, type RestoredMembership } from '../../../shared/protocol/summary.ts';
import type { RoomService } from '../../rooms/service.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { SenderReader } from '../limits/senders.ts';
import { parseJson } from './api.ts';

const requestSchema = z.object({ seats: roomList(cookieMembershipSchema) });

/** With no `Path`, a browser sends a cookie only to the folder of the route that set it, under any proxy's prefix. */
const attributesFor = (origin: URL): CookieSerializeOptions => ({
  path: undefined,
  httpOnly: true,
  sameSite: 'strict',
  secure: origin.protocol === 'https:',
  maxAge: limits.cookieLifetimeMs / 1000,
});

/** A page elsewhere can send JSON only after a preflight, which nothing here answers. */
function requireOwnPage({ headers }: FastifyRequest): URL {
  const isOwn =
    headers['content-type'] === 'application/json' && (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  return (isOwn && URL.parse(headers.origin ?? '')) || refuse('forbidden', 'foreign-page');
}

interface Context {
  rooms: RoomService;
  limiter: Limiter;
  senderOf: SenderReader;
}

/**
 * The page lists the seats that it knows. Each becomes a cookie, and it is told of the others that still work.
 * No other route reads the cookies, so they prove nothing by themselves.
 */
export async function serveMembershipCookies(
  app: FastifyInstance,
  { rooms, limiter, senderOf }: Context,
): Promise<void> {
  await app.register(fastifyCookie);
  app.post<{ Body: string | undefined }>('/api/browser/seats', {
    bodyLimit: 8192,
    onRequest: ({ raw }) => limiter.admit('summariesPerAddress', senderOf(raw)),
    async handler(request, reply) {
      const origin = requireOwnPage(request);
      const attributes = attributesFor(origin);
      const { seats } = parseInput(requestSchema, parseJson(request.body));
      // Browsers share cookies between a host's ports.
      const prefix = `parlour${origin.port}.`;
      const nameOf = ({ code, member }: Membership) => `${prefix}${code}.${member}`;
      const known = new Set(seats.map(nameOf));
      const restored: RestoredMembership[] = [];

      // A browser sends the oldest first.
      for (const [name, token] of Object.entries(request.cookies).reverse()) {
        if (!name.startsWith(prefix) || known.has(name)) continue;
        const [code, member] = name.slice(prefix.length).split('.');
        const { data: membership } = cookieMembershipSchema.safeParse({ code, member, token });
        if (!membership) continue;
        await limiter.require('summariesPerAddress', senderOf(request.raw));
        const room = known.size < limits.roomsPerDevice ? await rooms.summarise(membership) : 'gone';
        if (room === 'gone') void reply.clearCookie(name, attributes);
        else known.add(name);
        if (typeof room === 'object') restored.push({ membership, name: room.name, game: room.game, tv: room.tv });
      }
      for (const seat of seats.toReversed()) {
        if (request.cookies[nameOf(seat)] !== seat.token) void reply.setCookie(nameOf(seat), seat.token, attributes);
      }
      return reply.header('cache-control', 'no-store').send({ restored });
    },
  });
}

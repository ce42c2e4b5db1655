// Safari deletes what scripts have stored after a week without a visit, but not the cookies that a server has set.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { cookieMembershipSchema, roomList, type RestoredMembership } from '../../../shared/protocol/summary.ts';
import { parseJson } from './body.ts';
import { requireOwnCookies } from './cookies.ts';
import type { Context } from './route.ts';

const requestSchema = z.object({ seats: roomList(cookieMembershipSchema) });

/** nginx answers 502 when a reply's headers pass 4 kB, and a cookie can take 200 bytes. */
const MOST_COOKIES_IN_REPLY = 10;

const nameOf = ({ code, member }: Membership) => `${code}.${member}`;

/**
 * The page lists the memberships that it knows. Each becomes a cookie, and it is told of the others that still work.
 * `pending` counts the cookies that are left to set or clear when it asks again.
 * No other route reads these cookies, so they prove nothing by themselves.
 */
export function serveMembershipCookies(app: FastifyInstance, { rooms, limiter, senderOf }: Context): void {
  app.post<{ Body: string | undefined }>('/api/browser/seats', {
    bodyLimit: 8192,
    onRequest: ({ raw }) => limiter.admit('summariesPerAddress', senderOf(raw)),
    async handler(request, reply) {
      const cookies = requireOwnCookies(request);
      const { seats: listed } = parseInput(requestSchema, parseJson(request.body));
      const known = new Set(listed.map(nameOf));
      const restored: RestoredMembership[] = [];
      const changes: { name: string; token?: string }[] = [];

      for (const [name, token] of [...cookies.sent].reverse()) {
        const [code, member] = name.split('.');
        const { data: membership } = cookieMembershipSchema.safeParse({ code, member, token });
        if (!membership || name !== nameOf(membership) || known.has(name)) continue;
        await limiter.require('summariesPerAddress', senderOf(request.raw));
        const room = known.size < limits.roomsPerDevice ? await rooms.summarise(membership) : 'gone';
        if (room === 'gone') changes.push({ name });
        else known.add(name);
        if (typeof room === 'object') restored.push({ membership, name: room.name, game: room.game, tv: room.tv });
      }
      for (const membership of listed.toReversed()) {
        const name = nameOf(membership);
        if (cookies.sent.get(name) !== membership.token) changes.push({ name, token: membership.token });
      }
      for (const { name, token } of changes.splice(0, MOST_COOKIES_IN_REPLY)) cookies.set(reply, name, token);
      return reply.header('cache-control', 'no-store').send({ restored, pending: changes.length });
    },
  });
}

// Safari deletes what scripts have stored after a week without a visit, but not the cookies that a server has set.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { matters, withinDeviceLimit } from '../../../shared/protocol/matters.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { cookieMembershipSchema, roomList, type RestoredMembership } from '../../../shared/protocol/summary.ts';
import { parseJson } from './body.ts';
import { requireOwnCookies } from './cookies.ts';
import type { Context } from './route.ts';

const requestSchema = z.object({ seats: roomList(cookieMembershipSchema), renew: z.string().optional() });

/** nginx answers 502 when a reply's headers pass 4 kB, and a cookie can take 200 bytes. */
const MOST_COOKIES_IN_REPLY = 10;

const nameOf = ({ code, member }: Membership) => `${code}.${member}`;

/** The latest first. */
function unlistedIn(cookies: Map<string, string>, listed: Membership[]): Membership[] {
  const known = new Set(listed.map(nameOf));
  return [...cookies].reverse().flatMap(([name, token]) => {
    const [code, member] = name.split('.');
    const { data: membership } = cookieMembershipSchema.safeParse({ code, member, token });
    return membership && name === nameOf(membership) && !known.has(name) ? [membership] : [];
  });
}

/**
 * The page lists the memberships that it knows. Each becomes a cookie, and it is told of the others that still work.
 * The cookie of the member `renew` is set afresh, so that it lasts from this visit, as its room does.
 * `pending` counts the cookies that are left to set or clear when it asks again.
 * No other route reads these cookies, so they prove nothing by themselves.
 */
export function serveMembershipCookies(app: FastifyInstance, { rooms, limiter, senderOf }: Context): void {
  app.post<{ Body: string | undefined }>('/api/browser/seats', {
    bodyLimit: 8192,
    onRequest: ({ raw }) => limiter.admit('summariesPerAddress', senderOf(raw)),
    async handler(request, reply) {
      const cookies = requireOwnCookies(request);
      const { seats: listed, renew } = parseInput(requestSchema, parseJson(request.body));
      const lookUp = async (membership: Membership) => {
        await limiter.require('summariesPerAddress', senderOf(request.raw));
        const room = await rooms.summarise(membership);
        return { membership, room, matters: typeof room === 'object' ? matters(room) : room !== 'gone' };
      };

      const unlisted = [];
      for (const membership of unlistedIn(cookies.sent, listed)) unlisted.push(await lookUp(membership));
      let staying = unlisted.filter(({ room }) => room !== 'gone');
      if (listed.length + staying.length > limits.roomsPerDevice) {
        const known = [];
        for (const membership of listed) known.push(await lookUp(membership));
        staying = withinDeviceLimit([...known, ...staying]);
      }

      const restored: RestoredMembership[] = [];
      const changes: { name: string; token?: string }[] = [];
      for (const each of unlisted) {
        const { membership, room } = each;
        if (!staying.includes(each)) changes.push({ name: nameOf(membership) });
        else if (typeof room === 'object') {
          restored.push({ membership, name: room.name, game: room.game, tv: room.tv, matters: each.matters });
        }
      }
      for (const membership of listed.toReversed()) {
        const change = { name: nameOf(membership), token: membership.token };
        if (membership.member === renew) changes.unshift(change);
        else if (cookies.sent.get(change.name) !== change.token) changes.push(change);
      }
      for (const { name, token } of changes.splice(0, MOST_COOKIES_IN_REPLY)) cookies.set(reply, name, token);
      return reply.header('cache-control', 'no-store').send({ restored, pending: changes.length });
    },
  });
}

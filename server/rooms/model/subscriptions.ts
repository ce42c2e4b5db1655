import { isDeepStrictEqual } from 'node:util';
import type { Subscription } from '../../../shared/protocol/push.ts';
import { hashSecret } from './credentials.ts';
import { memoise } from './memoise.ts';
import type { RoomState, Token } from './state.ts';

const byMember = memoise(
  (tokens: RoomState['tokens']) =>
    new Map(
      Object.entries(tokens)
        .map(([member, devices]) => [member, devices.flatMap(({ push }) => push ?? [])] as const)
        .filter(([, subscriptions]) => subscriptions.length > 0),
    ),
);

/** The members who take pushes, and where. */
export const subscriptionsIn = (room: RoomState) => byMember(room.tokens);

function withPush(room: RoomState, member: string, pushOf: (token: Token) => Subscription | undefined): RoomState {
  const before = room.tokens[member] ?? [];
  if (before.every((token) => isDeepStrictEqual(token.push, pushOf(token)))) return room;
  const devices = before.map((token) => ({ ...token, push: pushOf(token) }));
  return { ...room, tokens: { ...room.tokens, [member]: devices } };
}

/** A subscription is kept with its device's token, so that it ends with it. */
export function subscribe(room: RoomState, member: string, token: string, subscription?: Subscription): RoomState {
  const own = hashSecret(token);
  return withPush(room, member, ({ hash, push }) => (hash === own ? subscription : push));
}

export const dropEndpoint = (before: RoomState, endpoint: string) =>
  [...subscriptionsIn(before).keys()].reduce(
    (room, member) => withPush(room, member, ({ push }) => (push?.endpoint === endpoint ? undefined : push)),
    before,
  );

import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { announce } from '../model/chat.ts';
import { hashSecret } from '../model/credentials.ts';
import { heirs, requireHost, requireHostOver, requireMember, requireOwner } from '../model/members.ts';
import { updatePlayer } from '../model/players.ts';
import type { RoomState, World } from '../model/state.ts';
import { hasSecrets } from '../model/tables.ts';
import { returnOwnPlayer } from './claims.ts';
import type { Handlers } from './handler.ts';
import { removePlayers } from './people.ts';

/** Passes on whichever of the two roles `member` had. */
function withSuccessor(room: RoomState, member: string, { isOnline }: World): RoomState {
  if (member !== room.host) return member === room.owner ? { ...room, owner: room.host } : room;
  const candidates = heirs(room);
  const host = candidates.find(isOnline) ?? candidates[0];
  if (host !== undefined) return { ...room, host, owner: member === room.owner ? host : room.owner };
  // With nobody left to unlock it or play, the room opens to the next comer and expires soon without one.
  return { ...room, entered: false, settings: { ...room.settings, locked: false } };
}

/** A member who joins again with the same key has the same id, and must find nothing to take back. */
function withoutClaimsOf(room: RoomState, member: string): RoomState {
  const moved = room.players.filter(({ formerMembers }) => formerMembers?.includes(member));
  return moved.reduce(
    (each, { id, formerMembers }) =>
      updatePlayer(each, id, { formerMembers: formerMembers?.filter((former) => former !== member) }),
    room,
  );
}

async function removeMember(before: RoomState, member: string, world: World): Promise<RoomState> {
  const players = before.players.flatMap((player) => (player.member === member && !player.left ? [player.id] : []));
  const gone = before.members.flatMap(({ id, openedBy }) => (id === member || openedBy === member ? [id] : []));
  const stays = ([id]: [string, unknown]) => !gone.includes(id);
  const room = {
    ...(await removePlayers(withoutClaimsOf(before, member), member, players, world)),
    tokens: Object.fromEntries(Object.entries(before.tokens).filter(stays)),
    passes: before.passes.filter((pass) => !gone.includes(pass.member) && pass.madeBy !== member),
    receipts: new Map([...before.receipts].filter(stays)),
  };
  return withSuccessor({ ...room, members: room.members.filter(({ id }) => !gone.includes(id)) }, member, world);
}

/** Who is in the room, and who runs it. */
export const membership: Handlers<'configure' | 'pass-host' | 'remove-member' | 'leave' | 'offer-pass'> = {
  configure(room, sender, { settings }) {
    requireHost(room, sender);
    const { clock, turnSeconds, shareHistory = room.settings.shareHistory } = settings;
    if (shareHistory !== room.settings.shareHistory) requireOwner(room, sender);
    if (clock && turnSeconds) refuse('invalid', 'clock-and-timer');
    if (clock && !room.game.clock) refuse('illegal', 'no-clock', { game: room.game });
    const switchedOff = { ...(clock && { turnSeconds: null }), ...(turnSeconds && { clock: null }) };
    return { ...room, settings: { ...room.settings, ...settings, ...switchedOff } };
  },

  /** A stand-in passes on only the standing in. */
  'pass-host'(room, sender, { member }) {
    requireHost(room, sender);
    const isOwner = sender === room.owner;
    if (member === sender && !isOwner) refuse('forbidden', 'stand-in');
    if (requireMember(room, member).tv) refuse('illegal', 'tv-cannot-host');
    return { ...room, host: member, owner: isOwner ? member : room.owner };
  },

  'remove-member'(room, sender, { member }, world) {
    requireHostOver(room, sender, member);
    requireMember(room, member);
    return removeMember(returnOwnPlayer(room, member), member, world);
  },

  leave: (room, sender, _intent, world) => removeMember(room, sender, world),

  'offer-pass'(before, sender, { pass, member = sender }, { now, isOnline }) {
    const others = before.passes.filter((offer) => offer.member !== member && offer.expiresAt > now);
    const offer = { member, hash: hashSecret(pass), expiresAt: now + limits.passLifetimeMs };
    if (member === sender) return { ...before, passes: [...others, offer] };

    requireHostOver(before, sender, member);
    if (before.tables.some((table) => hasSecrets(before, table))) {
      refuse('forbidden', 'link-shows-secrets');
    }
    const { name } = requireMember(before, member);
    if (isOnline(member)) refuse('illegal', 'person-online');
    const room = { ...before, passes: [...others, { ...offer, madeBy: sender }] };
    return announce(room, sender, { type: 'pass-made', for: name });
  },
};

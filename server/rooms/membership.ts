import { refuse } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Seat } from '../../shared/room.ts';
import { holderOf, seatName, seatsOf } from '../../shared/seats.ts';
import { resign } from '../match/match.ts';
import { hashSecret } from './credentials.ts';
import { withoutReceiptsOf } from './receipts.ts';
import { isPlaying, requireHost, requireMember, turnOf, type Handlers, type RoomState, type World } from './state.ts';
import { players, unkept, watchers, withoutLeavers } from './table.ts';

/** Who would take over from the host, best first: the longest seated, then the longest waiting. */
export const heirs = (room: RoomState) => [...players(room), ...watchers(room)].filter((id) => id !== room.host);

function giveUpSeats(before: RoomState, member: string, world: World): RoomState {
  const turn = turnOf(before, world);
  let room = before;
  for (const seat of seatsOf(room.seats, member)) {
    if (room.match && isPlaying(room) && !turn.game.resigned(room.match.state).includes(seat)) {
      room = { ...room, match: resign(room.match, seat, turn) };
    }
  }
  const seats = room.seats.map((seat, number): Seat => {
    if (holderOf(seat) === member) return { member, name: seatName(room, number), left: true };
    return seat.keptFor === member ? unkept(seat) : seat;
  });
  const lapses = room.match?.request && seatsOf(room.seats, member).length > 0;
  const match = room.match && lapses ? { ...room.match, request: undefined } : room.match;
  return { ...room, match, seats: match ? seats : withoutLeavers(seats) };
}

function removeMember(before: RoomState, member: string, world: World): RoomState {
  const room = {
    ...giveUpSeats(before, member, world),
    awayHost: before.awayHost === member ? undefined : before.awayHost,
    members: before.members.filter(({ id }) => id !== member),
    tokens: Object.fromEntries(Object.entries(before.tokens).filter(([owner]) => owner !== member)),
    passes: before.passes.filter((pass) => pass.member !== member),
    receipts: withoutReceiptsOf(before.receipts, member),
    moveReceipts: withoutReceiptsOf(before.moveReceipts, member),
  };
  if (member !== room.host) return room;
  const candidates = heirs(room);
  const host = candidates.find(world.isOnline) ?? candidates[0];
  if (host !== undefined) return { ...room, host, awayHost: host === room.awayHost ? undefined : room.awayHost };
  // With nobody left to unlock it or play, the room opens to the next comer and expires soon without one.
  return { ...room, entered: false, settings: { ...room.settings, locked: false } };
}

/** Who is in the room, and who runs it. */
export const membership: Handlers<'configure' | 'pass-host' | 'remove-member' | 'leave' | 'offer-pass'> = {
  configure(room, sender, { settings }) {
    requireHost(room, sender);
    return { ...room, settings: { ...room.settings, ...settings } };
  },

  'pass-host'(room, sender, { member }) {
    requireHost(room, sender);
    if (requireMember(room, member).tv) refuse('illegal', 'A TV cannot be the host.');
    return { ...room, host: member, awayHost: undefined };
  },

  'remove-member'(room, sender, { member }, world) {
    requireHost(room, sender);
    requireMember(room, member);
    return removeMember(room, member, world);
  },

  leave: (room, sender, _intent, world) => removeMember(room, sender, world),

  'offer-pass'(room, sender, { pass, member = sender }, { now, isOnline }) {
    if (member !== sender) {
      requireHost(room, sender);
      requireMember(room, member);
      if (isOnline(member)) refuse('illegal', 'That person is online, and can make a link of their own.');
    }
    const others = room.passes.filter((offer) => offer.member !== member && offer.expiresAt > now);
    return { ...room, passes: [...others, { member, hash: hashSecret(pass), expiresAt: now + limits.passLifetimeMs }] };
  },
};

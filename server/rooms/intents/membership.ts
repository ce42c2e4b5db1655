import type { Player } from '../../../shared/protocol/room.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import {
  heirs,
  isStranger,
  requireHost,
  requireHostOver,
  requireMember,
  requireOwner,
  requireTrustedHost,
  withoutMembers,
} from '../model/members.ts';
import { latestPast, updatePast } from '../model/past.ts';
import { playersOn } from '../model/players.ts';
import type { RoomState, World } from '../model/state.ts';
import { withMember } from './absence.ts';
import { returnPlayersOf } from './claims.ts';
import type { Handlers } from './handler.ts';
import { offerPass } from './passes.ts';
import { removePlayers } from './people.ts';

/** The room goes to one of its own people, even one who has made way, sooner than to a stranger. */
function nextOwner(room: RoomState, { isOnline }: World): string | undefined {
  const present = heirs(room);
  const known = present.filter((id) => !isStranger(room, id));
  const past = latestPast(room, limits.pastMembers);
  const pastPeople = past.filter(({ players }) => players.length > 0).map(({ member }) => member);
  return (
    known.find(isOnline) ??
    known[0] ??
    pastPeople.find(({ stranger }) => !stranger)?.id ??
    present[0] ??
    pastPeople[0]?.id ??
    [...room.members, ...past.map(({ member }) => member)].find(({ tv }) => !tv)?.id
  );
}

/** Passes on whichever of the two roles `member` had. */
function withSuccessor(room: RoomState, member: string, world: World): RoomState {
  if (member !== room.host) return member === room.owner ? { ...room, owner: room.host } : room;
  if (member !== room.owner) return { ...room, host: heirs(room).find(world.isOnline) ?? room.owner };
  const owner = nextOwner(room, world);
  if (owner !== undefined) return { ...withMember(room, owner), host: owner, owner };
  // With nobody left to unlock it or play, the room opens to the next comer and expires soon without one.
  return { ...room, entered: false, settings: { ...room.settings, locked: false } };
}

/** A member who joins again with the same key has the same id, and must find nothing to take back, nor any TV. */
function withoutTracesOf(room: RoomState, member: string): RoomState {
  const forget = (player: Player) =>
    player.formerMembers?.includes(member)
      ? { ...player, formerMembers: player.formerMembers.filter((former) => former !== member) }
      : player;
  return updatePast({ ...room, players: room.players.map(forget) }, member, (entry) =>
    entry.member.openedBy === member ? undefined : { ...entry, players: entry.players.map(forget) },
  );
}

async function removeMember(before: RoomState, member: string, world: World): Promise<RoomState> {
  const players = playersOn(before, member).map(({ id }) => id);
  const gone = before.members.flatMap(({ id, openedBy }) => (id === member || openedBy === member ? [id] : []));
  const room = await removePlayers(withoutTracesOf(before, member), member, players, world);
  const passes = room.passes.filter((pass) => !gone.includes(pass.member ?? ''));
  return withSuccessor({ ...withoutMembers(room, gone), passes }, member, world);
}

/** The settings that only say how games are played. */
const GAME_SETTINGS = ['hints', 'winnerStays', 'turnSeconds', 'clock'];

/** Who is in the room, and who runs it. */
export const membership: Handlers<'configure' | 'pass-host' | 'remove-member' | 'leave' | 'offer-pass'> = {
  configure(room, sender, { settings }) {
    requireHost(room, sender);
    if (Object.keys(settings).some((name) => !GAME_SETTINGS.includes(name))) requireTrustedHost(room, sender);
    const { clock, turnSeconds, shareHistory = room.settings.shareHistory } = settings;
    if (shareHistory !== room.settings.shareHistory) requireOwner(room, sender);
    if (clock && turnSeconds) refuse('invalid', 'clock-and-timer');
    if (clock && !room.game.clock) refuse('illegal', 'no-clock', { game: room.game });
    const switchedOff = { ...(clock && { turnSeconds: null }), ...(turnSeconds && { clock: null }) };
    return { ...room, settings: { ...room.settings, ...settings, ...switchedOff } };
  },

  /** A stand-in passes on only the standing in. */
  'pass-host'(room, sender, { member }) {
    requireTrustedHost(room, sender);
    const isOwner = sender === room.owner;
    if (member === sender && !isOwner) refuse('forbidden', 'stand-in');
    if (requireMember(room, member).tv) refuse('illegal', 'tv-cannot-host');
    return { ...room, host: member, owner: isOwner ? member : room.owner };
  },

  'remove-member'(room, sender, { member }, world) {
    requireTrustedHost(room, sender);
    requireHostOver(room, sender, member);
    requireMember(room, member);
    return removeMember(returnPlayersOf(room, member), member, world);
  },

  leave: (room, sender, _intent, world) => removeMember(room, sender, world),

  'offer-pass'(room, sender, { pass, member = sender }, world) {
    if (member !== sender) refuse('forbidden', 'link-for-another');
    return offerPass(room, pass, sender, world);
  },
};

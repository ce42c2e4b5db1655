// "That's me": a player moves to a new device with somebody else's consent, and the old device can take them back.
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { mayAnswerClaim, ownPlayer } from '../../../shared/protocol/seats.ts';
import { announce } from '../model/chat.ts';
import { requireMember, updateMember } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { addOwnPlayer, findPlayer, memberOf, requirePerson, updatePlayer } from '../model/players.ts';
import { requireOneSeatEach } from '../model/seats.ts';
import type { RoomState, World } from '../model/state.ts';
import { hasSecrets, isRunning, tableAt } from '../model/tables.ts';
import { fieldOf } from '../tournament/entrants.ts';
import { neededAt } from '../tournament/tables.ts';
import type { Handlers } from './handler.ts';
import { removePlayers } from './people.ts';

const deviceIsPlaying = () => refuse('illegal', 'device-seated');

function requireAway(room: RoomState, id: string, { isOnline }: World) {
  const player = requirePerson(room, id);
  return isOnline(player.member) ? refuse('illegal', 'player-online') : player;
}

function requireNoSecrets(room: RoomState): void {
  if (room.tables.some((table) => hasSecrets(room, table))) {
    refuse('illegal', 'device-change-during-secrets');
  }
}

/** Makes a player the own self of `member`, or their guest again if that is what they were. */
function movePlayer(before: RoomState, id: string, member: string, formerMembers: string[]): RoomState {
  const room = updatePlayer(before, id, {
    member,
    formerMembers: formerMembers.length > 0 ? formerMembers : undefined,
  });
  const { table = 0, name } = requireMember(room, member);
  const needing = [...room.tables.keys()].filter((each) => neededAt(room, tableAt(room, each)).includes(member));
  if (needing.length > 1) deviceIsPlaying();
  for (const { seats } of room.tables) requireOneSeatEach(room, seats);
  if (room.tournament) requireOneSeatEach(room, fieldOf(room));
  return updateMember(room, member, {
    name: ownPlayer(room, member)?.name ?? name,
    claim: undefined,
    ...(needing.some((each) => each !== table) && { table: needing[0] }),
  });
}

/** The player that a device was given on joining makes way for the one who is `coming`, unless that is its guest. */
async function makeWay(room: RoomState, member: string, coming: string, world: World): Promise<RoomState> {
  const { id } = ownPlayer(room, member) ?? {};
  if (id === undefined || findPlayer(room, coming)?.guestOf === member) return room;
  if (room.tables.some((table) => isRunning(table) && table.seats.some(({ player }) => player === id))) {
    deviceIsPlaying();
  }
  return await removePlayers(room, member, [id], world);
}

/** A device whose own player has been taken back is given another. */
function withOwnPlayer(room: RoomState, member: string, wanted: string): RoomState {
  if (ownPlayer(room, member)) return room;
  const name = unusedName(room, wanted);
  return updateMember(addOwnPlayer(room, member, name), member, { name });
}

/** Gives a player back to one of the members who had them. Whoever had them since then has no claim left. */
function returnPlayer(room: RoomState, id: string, member: string): RoomState {
  const { formerMembers = [] } = requirePerson(room, id);
  return movePlayer(room, id, member, formerMembers.slice(0, formerMembers.indexOf(member)));
}

/** Removing a device that should never have been given a player must not cost that player their place. */
export function returnOwnPlayer(room: RoomState, member: string): RoomState {
  const player = ownPlayer(room, member);
  const former = player?.formerMembers?.findLast((each) =>
    room.players.every((other) => other.member !== each || other.left),
  );
  const isSafe = !room.tables.some((table) => hasSecrets(room, table));
  return player && former !== undefined && isSafe ? returnPlayer(room, player.id, former) : room;
}

export const claims: Handlers<'claim-player' | 'answer-claim' | 'reclaim-player'> = {
  'claim-player'(room, sender, { player }, world) {
    requireAway(room, player, world);
    if (memberOf(room, player) === sender) refuse('illegal', 'already-on-device');
    return updateMember(room, sender, { claim: { player, asked: true } });
  },

  async 'answer-claim'(before, sender, { member, accept }, world) {
    const mayAnswer = sender !== member && mayAnswerClaim(before, sender, world.isOnline);
    if (!mayAnswer && (accept || sender !== member)) {
      refuse('forbidden', 'needs-confirmation');
    }
    const { claim } = requireMember(before, member);
    if (!claim || (accept && !claim.asked)) refuse('stale', 'no-claim');
    if (!accept) return updateMember(before, member, { claim: undefined });

    const { id, name, member: old, formerMembers = [] } = requireAway(before, claim.player, world);
    requireNoSecrets(before);
    const others = [...formerMembers, old].filter((each) => each !== member).slice(-limits.devicesPerMember);
    const room = movePlayer(await makeWay(before, member, id, world), id, member, others);
    return announce(room, sender, { type: 'player-moved', player: name });
  },

  async 'reclaim-player'(before, sender, { player: id }, world) {
    if (!findPlayer(before, id)?.formerMembers?.includes(sender)) {
      refuse('forbidden', 'player-not-moved');
    }
    const { name, member: holder } = requirePerson(before, id);
    requireNoSecrets(before);
    const room = withOwnPlayer(returnPlayer(await makeWay(before, sender, id, world), id, sender), holder, name);
    return announce(room, sender, { type: 'player-returned', player: name });
  },
};

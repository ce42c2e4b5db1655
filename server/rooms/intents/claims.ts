// "That's me": a player moves to a new device with somebody else's consent, and the old device can take them back.
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { mayAnswerClaim } from '../../../shared/protocol/claims.ts';
import { ownPlayer } from '../../../shared/protocol/seats.ts';
import { isOverfull, withinCapacity } from '../model/capacity.ts';
import { announce } from '../model/chat.ts';
import { findMember, requireMember, updateMember } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { findPastPlayer } from '../model/past.ts';
import { addOwnPlayer, findPlayer, memberOf, playersOn, requirePerson } from '../model/players.ts';
import { fitsBeside, requireOneSeatEach } from '../model/seats.ts';
import type { MemberState, RoomState, World } from '../model/state.ts';
import { hasSecrets, isRunning, tableAt } from '../model/tables.ts';
import { fieldOf } from '../tournament/entrants.ts';
import { neededAt } from '../tournament/tables.ts';
import { makeWay, seatArrival, withMember } from './absence.ts';
import { lastStillKnown, placeOnDevice } from './devices.ts';
import type { Handlers } from './handler.ts';
import { removePlayers } from './people.ts';

const deviceIsPlaying = () => refuse('illegal', 'device-seated');
const showsSecrets = (room: RoomState) => room.tables.some((table) => hasSecrets(room, table));

/** A person who is in the room, or who has made way. */
export function requireClaimable(room: RoomState, id: string): Player & { member: string } {
  const past = memberOf(room, id) === undefined ? findPastPlayer(room, id) : undefined;
  return past?.member === undefined ? requirePerson(room, id) : { ...past, member: past.member };
}

function requireAway(room: RoomState, id: string, { isOnline }: World) {
  const player = requireClaimable(room, id);
  return isOnline(player.member) ? refuse('illegal', 'player-online') : player;
}

function requireNoSecrets(room: RoomState): void {
  if (showsSecrets(room)) refuse('illegal', 'device-change-during-secrets');
}

/** Where a player would share a device in a game with secrets, they give up their seat in the lobby. */
function withoutSecondSeat(room: RoomState, id: string): RoomState {
  const tables = room.tables.map((table) => {
    const others = table.seats.filter(({ player }) => player !== id);
    const givesUp = !table.match && !room.tournament && !fitsBeside(room, others, id);
    return givesUp ? { ...table, seats: others } : table;
  });
  return { ...room, tables };
}

function movePlayer(before: RoomState, id: string, member: string, formerMembers: string[]): RoomState {
  const room = withoutSecondSeat(placeOnDevice(before, id, member, formerMembers), id);
  const { table = 0 } = requireMember(room, member);
  const needing = [...room.tables.keys()].filter((each) => neededAt(room, tableAt(room, each)).includes(member));
  if (needing.length > 1) deviceIsPlaying();
  for (const { seats } of room.tables) requireOneSeatEach(room, seats);
  if (room.tournament) requireOneSeatEach(room, fieldOf(room));
  return needing.some((each) => each !== table) ? updateMember(room, member, { table: needing[0] }) : room;
}

/** The player that a device was given on joining is replaced. Anyone whom it has been confirmed as stays. */
async function withoutPlaceholder(
  room: RoomState,
  { id: member, claim }: MemberState,
  coming: Player,
  world: World,
): Promise<RoomState> {
  const own = ownPlayer(room, member);
  const wasHere = coming.guestOf === member || coming.formerMembers?.includes(member);
  if (!own || own.formerMembers || wasHere || claim?.beside) return room;
  if (room.tables.some((table) => isRunning(table) && table.seats.some(({ player }) => player === own.id))) {
    deviceIsPlaying();
  }
  return await removePlayers(room, member, [own.id], world);
}

/** A device that is left with nobody on it is given a player, if the room has a place. */
function withSomebody(before: RoomState, member: string, wanted: string): RoomState {
  if (playersOn(before, member).length > 0) return before;
  const name = unusedName(before, wanted);
  const room = updateMember(addOwnPlayer(before, member, name), member, { name });
  return isOverfull(room) ? before : room;
}

function decline(room: RoomState, { id, name }: MemberState): RoomState {
  const declined = updateMember(room, id, { claim: undefined });
  const given = withSomebody(declined, id, name);
  return given === declined ? declined : seatArrival(given, id);
}

/** Gives a player back to one of the members who had them. Whoever had them since then has no claim left. */
function returnPlayer(room: RoomState, id: string, member: string): RoomState {
  const { formerMembers = [] } = requirePerson(room, id);
  return movePlayer(room, id, member, formerMembers.slice(0, formerMembers.indexOf(member)));
}

function takePlayerBack(before: RoomState, id: string, member: string): RoomState {
  const { name, member: holder } = requirePerson(before, id);
  const room = withSomebody(returnPlayer(before, id, member), holder, name);
  return announce(room, member, { type: 'player-returned', player: name });
}

/** Removing a device that should never have been given a player must not cost that player their place. */
export function returnPlayersOf(before: RoomState, member: string): RoomState {
  if (showsSecrets(before)) return before;
  return playersOn(before, member).reduce((room, { id, formerMembers = [] }) => {
    const former = lastStillKnown(room, formerMembers);
    if (former === undefined) return room;
    const withFormer = withMember(room, former);
    // Two players of one device cannot always be where these two are.
    const mayShare = (room.game.open && !room.tournament) || playersOn(withFormer, former).length === 0;
    return mayShare ? returnPlayer(withFormer, id, former) : room;
  }, before);
}

/** The host's device with the host's own player on it, wherever that has been moved to. */
export function returnHostsPlayer(room: RoomState): RoomState {
  const { id: host, name } = requireMember(room, room.owner);
  if (ownPlayer(room, host)) return room;
  const moved = [findPlayer(room, host), findPastPlayer(room, host), ...room.players].find(
    (player) => !player?.left && player?.formerMembers?.includes(host),
  );
  if (moved?.member === undefined) return withSomebody(room, host, name);
  return takePlayerBack(withMember(room, moved.member), moved.id, host);
}

async function confirm(before: RoomState, asker: MemberState, id: string, world: World): Promise<RoomState> {
  const player = requireAway(before, id, world);
  const { member: old, formerMembers = [] } = player;
  if (old === asker.id) refuse('illegal', 'already-on-device');
  requireNoSecrets(before);
  const ready = await withoutPlaceholder(withMember(before, old), asker, player, world);
  const formers = [...formerMembers, old].filter((each) => each !== asker.id).slice(-limits.devicesPerMember);
  const rivals = before.members.filter((each) => each !== asker && each.claim?.player === id);
  const room = withinCapacity(makeWay(rivals.reduce(decline, movePlayer(ready, id, asker.id, formers)), world));
  return findMember(before, old) ? room : seatArrival(room, asker.id);
}

/** Also from a device that has made way since. */
function reclaim(before: RoomState, sender: string, id: string): RoomState {
  const past = findPastPlayer(before, id);
  const room = past?.member === undefined ? before : withMember(before, past.member);
  if (!findPlayer(room, id)?.formerMembers?.includes(sender)) refuse('forbidden', 'player-not-moved');
  requireNoSecrets(room);
  const returned = withinCapacity(takePlayerBack(room, id, sender));
  return past ? seatArrival(returned, sender) : returned;
}

export const claims: Handlers<'claim-player' | 'answer-claim' | 'reclaim-player'> = {
  'claim-player'(room, sender, { player, beside }, world) {
    if (findPastPlayer(room, player)?.formerMembers?.includes(sender)) return reclaim(room, sender, player);
    const { member, name } = requireAway(room, player, world);
    if (member === sender) refuse('illegal', 'already-on-device');
    return updateMember(room, sender, { claim: { player, name, asked: true, ...(beside && { beside }) } });
  },

  async 'answer-claim'(room, sender, { member, accept, player }, world) {
    const mayAnswer = sender !== member && mayAnswerClaim(room, sender, world.isOnline);
    if (!mayAnswer && (accept || sender !== member)) refuse('forbidden', 'needs-confirmation');
    const asker = requireMember(room, member);
    const { claim } = asker;
    if (!claim || (accept && !claim.asked) || (player ?? claim.player) !== claim.player) refuse('stale', 'no-claim');
    if (!accept) return decline(room, asker);
    const confirmed = await confirm(room, asker, claim.player, world);
    return announce(confirmed, sender, { type: 'player-moved', player: requirePerson(confirmed, claim.player).name });
  },

  'reclaim-player': (room, sender, { player }) => reclaim(room, sender, player),
};

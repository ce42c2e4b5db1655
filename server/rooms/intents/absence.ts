// Someone who has been away for long makes way, and is themselves again when they come back.
import { limits } from '../../../shared/limits.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { isGuest, ownPlayer } from '../../../shared/protocol/seats.ts';
import { withinCapacity } from '../model/capacity.ts';
import { findMember, updateMember, withoutMembers } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { addToPast, findPastMember, pastPlayerFrom, updatePast, type PastMember } from '../model/past.ts';
import { memberOf, playersOn } from '../model/players.ts';
import { updateQueue } from '../model/queue.ts';
import { freeSeats, isSeated, reseat } from '../model/seats.ts';
import type { MemberState, RoomState, SeatState, World } from '../model/state.ts';
import { firstTable } from '../model/tables.ts';
import { hasEnded } from '../tournament/current.ts';

type Calendar = Pick<World, 'date' | 'isOnline'>;

/** Someone who has asked "That's me" waits longer, since in a slow game so does the answer. */
function isLongAway(room: RoomState, { id, claim }: MemberState, { date, isOnline }: Calendar): boolean {
  const awayMs = date - (room.seenAt[id] ?? date);
  return awayMs > (claim?.asked ? limits.claimWaitMs : limits.absenceMs) && !isOnline(id);
}

/** Whether a player is in the room only because their last match is still on the table. */
export function isAbsent(room: RoomState, player: string, world: Calendar): boolean {
  const member = findMember(room, memberOf(room, player) ?? '');
  return member !== undefined && member.id !== room.owner && isLongAway(room, member, world);
}

/** The players of the match on the table, or of a tournament under way. */
function playersInPlay(room: RoomState): string[] {
  const { tournament } = room;
  if (tournament) return hasEnded(tournament) ? [] : tournament.entrants.map(({ player }) => player);
  const { match, seats } = firstTable(room);
  return match ? seats.flatMap(({ player, keptFor = [] }) => [player, ...keptFor]) : [];
}

function pastOf(room: RoomState, { table, claim, ...member }: MemberState): PastMember {
  return {
    member,
    players: playersOn(room, member.id).map(({ stoodUp, sitsOut, ...player }) => player),
    tokens: room.tokens[member.id] ?? [],
    receipts: room.receipts.get(member.id) ?? [],
    seenAt: room.seenAt[member.id] ?? 0,
  };
}

/** Frees the seats, the places in the queue and the room's places of all who have been away for long. */
export function makeWay(before: RoomState, world: Calendar): RoomState {
  const away = before.members.filter((member) => member.id !== before.owner && isLongAway(before, member, world));
  if (away.length === 0) return before;
  const needed = playersInPlay(before).map((player) => memberOf(before, player));
  const going = away.filter(({ id }) => !needed.includes(id));
  if (going.length === 0) return before;

  const ids = going.map(({ id }) => id);
  const stays = ({ player }: SeatState) => !ids.includes(memberOf(before, player) ?? '');
  const room: RoomState = {
    ...withoutMembers(before, ids),
    host: ids.includes(before.host) ? before.owner : before.host,
    players: before.players.map((player) => (ids.includes(player.member ?? '') ? { ...player, left: true } : player)),
    tables: before.tables.map((table) => (table.match ? table : { ...table, seats: table.seats.filter(stays) })),
  };
  const entries = going.map((member) => pastOf(before, member));
  return addToPast(updateQueue(before, room), entries);
}

/** The room with a member in it who had made way. They have no seat, and do not count as seen. */
export function withMember(before: RoomState, id: string): RoomState {
  const entry = findMember(before, id) ? undefined : findPastMember(before, id);
  if (!entry) return before;
  let room = updatePast(before, id, (each) => (each.member.id === id ? undefined : each));
  let { name } = entry.member;
  for (const was of entry.players) {
    const player: Player = { ...was, name: unusedName(room, was.name, was.id) };
    if (!isGuest(player)) ({ name } = player);
    // A finished tournament's table may list them still.
    room = { ...room, players: [...room.players.filter((other) => other.id !== player.id), player] };
  }
  return {
    ...room,
    members: [...room.members, { ...entry.member, name }],
    tokens: { ...room.tokens, [id]: entry.tokens },
    receipts: entry.receipts.length > 0 ? new Map(room.receipts).set(id, entry.receipts) : room.receipts,
    seenAt: { ...room.seenAt, [id]: entry.seenAt },
  };
}

export const markSeen = (room: RoomState, ids: string[], date: number): RoomState => ({
  ...room,
  seenAt: { ...room.seenAt, ...Object.fromEntries(ids.map((id) => [id, date])) },
});

/** Whoever arrives in a lobby takes a free seat. */
export function seatArrival(room: RoomState, member: string): RoomState {
  const { seats, match } = firstTable(room);
  const player = ownPlayer(room, member);
  if (!player || match || room.tournament || freeSeats(room) === 0) return room;
  const isAtTable = playersOn(room, member).some(({ id }) => isSeated(room, id));
  return isAtTable ? room : reseat(room, [...seats, { player: player.id }]);
}

/** A device cannot see a player of its own who has moved and then made way, so it is asked "Is that you?". */
function offerFormerPlayer(room: RoomState, member: string): RoomState {
  const device = findMember(room, member);
  const isEmpty = device && !device.tv && !device.claim && playersOn(room, member).length === 0;
  const former = isEmpty && pastPlayerFrom(room, member);
  return former ? updateMember(room, member, { claim: { player: former.id, name: former.name } }) : room;
}

/** Lets a member in again if they had made way, even if the room is locked. */
export function comeBack(before: RoomState, id: string, world: Calendar): RoomState {
  if (findMember(before, id)) return before;
  const room = withinCapacity(withMember(makeWay(before, world), id));
  return seatArrival(markSeen(room, [id], world.date), id);
}

/**
 * Notes who is here and who has met the host, and has the absent make way. `also` is a member who is just coming or
 * going. Gives the same room if there is nothing worth a commit.
 */
export function noteWhoIsHere(before: RoomState, world: Calendar, also?: string): RoomState {
  const { date } = world;
  const isOnline = (id: string) => id === also || world.isOnline(id);
  // Older releases noted nothing, and the calendar may have been put back. Either counts as just seen.
  const isOutdated = (id: string, seenAt = Infinity) =>
    seenAt > date + limits.seenStepMs || (isOnline(id) && date - seenAt > limits.seenStepMs);
  const seen = before.members.flatMap(({ id }) => (isOutdated(id, before.seenAt[id]) ? [id] : []));
  let room = seen.length > 0 ? markSeen(before, seen, date) : before;

  const meetsHost = ({ id, stranger }: MemberState) => stranger && isOnline(id) && isOnline(before.owner);
  if (room.members.some(meetsHost)) {
    room = {
      ...room,
      members: room.members.map((each) => (meetsHost(each) ? { ...each, stranger: undefined } : each)),
    };
  }
  room = makeWay(room, { date, isOnline });
  return also === undefined ? room : offerFormerPlayer(room, also);
}

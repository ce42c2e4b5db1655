import type { JoinRequest } from '../../../shared/protocol/routes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { skeleton } from '../../../shared/text/names.ts';
import type { InstalledGame } from '../../engine/game.ts';
import { withinCapacity } from '../model/capacity.ts';
import { issueToken, memberIdFor, memberWithToken } from '../model/credentials.ts';
import { EMPTY_HISTORY } from '../model/history.ts';
import { findMember } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { findPastMember, pastNamesake } from '../model/past.ts';
import { addOwnPlayer, findPlayer, memberOf } from '../model/players.ts';
import { FORMAT, type MemberState, type RoomState, type World } from '../model/state.ts';
import { comeBack, makeWay, markSeen, seatArrival, withMember } from './absence.ts';
import { requireClaimable } from './claims.ts';

/** The first person to be admitted becomes its host. */
export function emptyRoom(code: string, game: InstalledGame): RoomState {
  return {
    code,
    seq: 0,
    expiresAt: 0,
    format: FORMAT,
    game,
    options: game.defaultOptions,
    settings: {
      locked: false,
      chat: true,
      hints: false,
      winnerStays: false,
      shareHistory: false,
      turnSeconds: null,
      clock: null,
    },
    host: '',
    owner: '',
    members: [],
    players: [],
    seated: [],
    queue: [],
    tables: [{ seats: [], match: null }],
    tournament: null,
    savedGames: new Map(),
    counted: { matches: 0, events: 0 },
    lastDecision: 0,
    entered: false,
    tokens: {},
    passes: [],
    seenAt: {},
    past: '',
    receipts: new Map(),
    phrases: {},
    chat: [],
    privateChat: [],
    scoreboard: { standings: [], results: [] },
    olderStandings: [],
    history: EMPTY_HISTORY,
  };
}

/** A TV that is opened from another belongs to whoever opened that one. */
function openerOf(room: RoomState, token: string): string {
  const id = memberWithToken(room, token) ?? refuse('unauthorized', 'no-longer-a-member');
  return findMember(withMember(room, id), id)?.openedBy ?? id;
}

/** The player of that name, whom the newcomer may be. */
function namesake(room: RoomState, name: string): Player | undefined {
  const wanted = skeleton(name);
  const isNamesake = (player: Player) => !player.bot && !player.left && skeleton(player.name) === wanted;
  return room.players.find(isNamesake) ?? pastNamesake(room, name);
}

/** Someone who says at the door "That's me" has no player until that is answered, so no seat goes to a "NAME 2". */
function withNewcomer(room: RoomState, id: string, { name: given, claim: claimed }: JoinRequest): RoomState {
  const known = claimed === undefined ? namesake(room, given ?? '') : requireClaimable(room, claimed);
  const name = unusedName(room, given ?? known?.name ?? '', memberOf(room, id) === undefined ? id : undefined);
  const isFirst = !findMember(room, room.host);
  const asks = claimed !== undefined && !isFirst;
  const member: MemberState = {
    id,
    name,
    ...(!isFirst && { stranger: true }),
    ...(known && { claim: { player: known.id, name: known.name, ...(asks && { asked: true }) } }),
  };
  const joined = { ...room, members: [...room.members, member], ...(isFirst && { host: id, owner: id }) };
  if (asks) return joined;
  const withPlayer = addOwnPlayer(joined, id, name);
  return findPlayer(room, id) ? withPlayer : seatArrival(withPlayer, id);
}

function withTv(room: RoomState, id: string, name: string, openedBy: string | undefined): RoomState {
  const tv: MemberState = { id, name: unusedName(room, name, id), tv: true, ...(openedBy && { openedBy }) };
  return { ...room, members: [...room.members, tv] };
}

export function admit(before: RoomState, key: string, request: JoinRequest, world: World): RoomState {
  const id = memberIdFor(key, before.code);
  if (findMember(before, id) ?? findPastMember(before, id)) return comeBack(before, id, world);
  const { tv, name = 'TV' } = request;
  const openedBy = tv && request.openedBy !== undefined ? openerOf(before, request.openedBy) : undefined;
  if (before.settings.locked && openedBy !== before.host) refuse('forbidden', 'room-locked');
  const room = makeWay(before, world);
  const joined = withinCapacity(tv ? withTv(room, id, name, openedBy) : withNewcomer(room, id, request));
  return issueToken(markSeen(joined, [id], world.date), id, key);
}

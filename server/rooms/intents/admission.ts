import type { JoinRequest } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { skeleton } from '../../../shared/text/names.ts';
import type { InstalledGame } from '../../engine/game.ts';
import { hashSecret, issuedFor, issueToken, memberIdFor, memberWithToken } from '../model/credentials.ts';
import { EMPTY_HISTORY } from '../model/history.ts';
import { findMember } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { addOwnPlayer, findPlayer, memberOf } from '../model/players.ts';
import { freeSeats, reseat } from '../model/seats.ts';
import { FORMAT, type RoomState, type World } from '../model/state.ts';
import { firstTable, hasSecrets } from '../model/tables.ts';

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
    receipts: new Map(),
    chat: [],
    scoreboard: { standings: [], results: [] },
    history: EMPTY_HISTORY,
  };
}

/** A TV that is opened from another belongs to whoever opened that one. */
function openerOf(room: RoomState, token: string): string {
  const id = memberWithToken(room, token) ?? refuse('unauthorized', 'no-longer-a-member');
  return findMember(room, id)?.openedBy ?? id;
}

function seatNewcomer(before: RoomState, id: string, name: string): RoomState {
  const room = addOwnPlayer(before, id, name);
  const { seats, match } = firstTable(room);
  const sits = !match && !room.tournament && !findPlayer(before, id) && freeSeats(room) > 0;
  return sits ? reseat(room, [...seats, { player: id }]) : room;
}

/** An offline player of that name, whom the newcomer may be. */
function namesake({ players }: RoomState, name: string, { isOnline }: World) {
  const isAway = ({ member, left }: Player) => member !== undefined && !left && !isOnline(member);
  return players.find((player) => isAway(player) && skeleton(player.name) === skeleton(name));
}

export function admit(before: RoomState, key: string, request: JoinRequest, world: World): RoomState {
  const id = memberIdFor(key, before.code);
  if (findMember(before, id)) return before;
  const { tv } = request;
  const openedBy = tv && request.openedBy !== undefined ? openerOf(before, request.openedBy) : undefined;
  if (before.settings.locked && openedBy !== before.host) {
    refuse('forbidden', 'room-locked');
  }
  const tvs = [...before.members, request].filter((each) => each.tv).length;
  if (before.members.length - Math.min(tvs, limits.spareTvs) >= limits.membersPerRoom) {
    refuse('illegal', 'room-full', { most: limits.membersPerRoom });
  }
  const name = unusedName(before, request.name ?? 'TV', memberOf(before, id) === undefined ? id : undefined);
  const away = tv ? undefined : namesake(before, request.name ?? '', world);
  const member = {
    id,
    name,
    ...(tv && { tv }),
    ...(openedBy && { openedBy }),
    ...(away && { claim: { player: away.id } }),
  };
  const room = issueToken({ ...before, members: [...before.members, member] }, id, key);
  if (tv) return room;
  return seatNewcomer(findMember(before, before.host) ? room : { ...room, host: id, owner: id }, id, name);
}

/** Gives another device a token of its own for the member that the pass is for. */
export function redeemPass(room: RoomState, pass: string, key: string, { now }: World): RoomState {
  if (issuedFor(room, key, Object.keys(room.tokens))) return room;
  const hash = hashSecret(pass);
  const offer = room.passes.find((each) => each.hash === hash && each.expiresAt > now);
  // Its member may have become the host since another made it.
  if (!offer || (offer.madeBy && offer.member === room.owner)) {
    refuse('unauthorized', 'link-spent');
  }
  if (offer.madeBy && room.tables.some((table) => hasSecrets(room, table))) {
    refuse('forbidden', 'link-during-secrets');
  }
  return issueToken({ ...room, passes: room.passes.filter((each) => each !== offer) }, offer.member, key);
}

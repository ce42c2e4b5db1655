import { refuse } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games/catalog.ts';
import type { JoinRequest, Membership } from '../../shared/http.ts';
import { limits } from '../../shared/limits.ts';
import { hashSecret, memberWithToken } from './credentials.ts';
import { defaultOptions } from './lobby.ts';
import { unusedName } from './names.ts';
import { findMember, type RoomState, type World } from './state.ts';
import { freeSeats } from './table.ts';

/** The first person to be admitted becomes its host. */
export function emptyRoom(code: string, game: GameId): RoomState {
  return {
    code,
    seq: 0,
    expiresAt: 0,
    match: null,
    moveReceipts: [],
    receipts: [],
    game,
    options: defaultOptions(game),
    settings: { locked: false, chat: true, hints: false, winnerStays: false, turnSeconds: null },
    host: '',
    awayHost: undefined,
    members: [],
    seats: [],
    seniority: [],
    counted: { matches: 0, events: 0 },
    entered: false,
    tokens: {},
    passes: [],
    chat: [],
    scoreboard: { standings: [], results: [] },
  };
}

export function admit(room: RoomState, { member: id, token }: Membership, { name, tv }: JoinRequest): RoomState {
  if (findMember(room, id)) return room;
  if (room.settings.locked) refuse('forbidden', 'This room is locked. Ask the host to unlock it.');
  if (room.members.length >= limits.membersPerRoom) {
    refuse('illegal', `This room is full: it holds ${limits.membersPerRoom} members.`);
  }
  const member = { id, name: unusedName(room, name ?? 'TV'), ...(tv && { tv }) };
  const sits = !tv && !room.match && freeSeats(room) > 0;
  return {
    ...room,
    host: tv || findMember(room, room.host) ? room.host : id,
    members: [...room.members, member],
    seats: sits ? [...room.seats, { member: id }] : room.seats,
    tokens: { ...room.tokens, [id]: [hashSecret(token)] },
  };
}

/** Gives another device a token of its own for the member that the pass is for. */
export function redeemPass(room: RoomState, pass: string, token: string, { now }: World): RoomState {
  if (memberWithToken(room, token)) return room;
  const hash = hashSecret(pass);
  const offer = room.passes.find((each) => each.hash === hash && each.expiresAt > now);
  if (!offer) refuse('unauthorized', 'That link has been used or has run out. Ask for a new one.');
  const devices = [...(room.tokens[offer.member] ?? []), hashSecret(token)].slice(-limits.devicesPerMember);
  return {
    ...room,
    passes: room.passes.filter((each) => each !== offer),
    tokens: { ...room.tokens, [offer.member]: devices },
  };
}

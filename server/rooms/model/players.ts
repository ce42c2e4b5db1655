import type { Bot } from '../../../shared/games/index.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { botName, isGuest, ownPlayer } from '../../../shared/protocol/seats.ts';
import { derive } from './credentials.ts';
import { findById } from './memoise.ts';
import { unusedName } from './names.ts';
import { findPastPlayer } from './past.ts';
import type { RoomState } from './state.ts';

export const findPlayer = (room: Pick<RoomState, 'players'>, id: string) => findById(room.players, id);

/** A person who is still in the room. */
export function requirePerson(room: RoomState, id: string): Player & { member: string } {
  const player = findPlayer(room, id);
  if (player?.member === undefined || player.left) refuse('illegal', 'person-absent');
  return { ...player, member: player.member };
}

/** The member at whose device a player plays; nobody for a bot, or for someone who has left. */
export function memberOf(room: RoomState, id: string | undefined): string | undefined {
  const player = id === undefined ? undefined : findPlayer(room, id);
  return player?.left ? undefined : player?.member;
}

export const playersOn = ({ players }: RoomState, member: string) =>
  players.filter((player) => player.member === member && !player.left);

export function requireOwnPlayer(room: RoomState, member: string): string {
  return ownPlayer(room, member)?.id ?? refuse('illegal', 'no-own-player');
}

/** It has the member's id, unless that player has moved to another device. */
export function addOwnPlayer(room: RoomState, member: string, name: string): RoomState {
  const isTaken = memberOf(room, member) !== undefined || findPastPlayer(room, member);
  const id = isTaken ? `${member}.${room.seq}` : member;
  // Someone who left in this match is listed still, in a seat that has resigned.
  return { ...room, players: [...room.players.filter((player) => player.id !== id), { id, name, member }] };
}

export const updatePlayer = (room: RoomState, id: string, change: Partial<Player>): RoomState => ({
  ...room,
  players: room.players.map((player) => (player.id === id ? { ...player, ...change } : player)),
});

/** It follows from the first name, so that a guest or bot who is added again carries on their line of the standings. */
export const idForName = (member: string | undefined, name: string) =>
  `${member ?? 'bot'}-${derive(name, 'player').toString('hex', 0, 4)}`;

/** The longest that a room keeps a guest who has stood up is until it needs their place. */
function withPlaceForGuest(room: RoomState): RoomState {
  const guests = room.players.filter(isGuest);
  if (guests.length < limits.guestsPerRoom) return room;
  const idle =
    guests.find(({ stoodUp }) => stoodUp) ?? refuse('illegal', 'too-many-guests', { most: limits.guestsPerRoom });
  return { ...room, players: room.players.filter((player) => player !== idle) };
}

export function addGuest(before: RoomState, member: string, wanted: string): [RoomState, id: string] {
  const room = withPlaceForGuest(before);
  const name = unusedName(room, wanted);
  const usual = idForName(member, name);
  const rows = [...room.scoreboard.standings, ...room.olderStandings];
  const wasRenamed = rows.some((row) => row.player === usual && row.name !== name);
  const id =
    wasRenamed || (findPlayer(room, usual) ?? findPastPlayer(room, usual))
      ? idForName(member, `${name}\n${room.seq}`)
      : usual;
  return [{ ...room, players: [...room.players, { id, name, member, guestOf: member }] }, id];
}

/** Bots of one kind are numbered from the second. */
export function addBot(room: RoomState, bot: Bot): [RoomState, id: string] {
  let name = botName(bot);
  for (let number = 2; findPlayer(room, idForName(undefined, name)); number++) name = `${botName(bot)} ${number}`;
  const id = idForName(undefined, name);
  return [{ ...room, players: [...room.players, { id, name, bot }] }, id];
}

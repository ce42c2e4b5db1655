import { refuse } from '../../../shared/text/refuse.ts';
import { isGuest } from '../../../shared/protocol/seats.ts';
import { resign } from '../../engine/match/match.ts';
import { requireHostOver, requireTrustedHost, updateMember } from '../model/members.ts';
import { unusedName } from '../model/names.ts';
import { addGuest, findPlayer, memberOf, requireOwnPlayer, requirePerson, updatePlayer } from '../model/players.ts';
import { renameInScoreboard } from '../model/scoreboard.ts';
import { fitsBeside } from '../model/seats.ts';
import type { RoomState, World } from '../model/state.ts';
import { isRunning, tableAt, turnOf, withTable } from '../model/tables.ts';
import { replacePlayer } from './hand-over.ts';
import type { Handlers } from './handler.ts';

/** The seat goes back to whoever it was kept for. Otherwise it resigns, or in the lobby it is freed. */
async function giveUpSeat(
  room: RoomState,
  number: number,
  place: number,
  member: string,
  world: World,
): Promise<RoomState> {
  const table = tableAt(room, number);
  const { seats, match } = table;
  const isInPlay = match !== null && isRunning(table) && !match.position.out.includes(place);
  const [heir, ...keptFor] = (seats[place]?.keptFor ?? []).filter(
    (id) => memberOf(room, id) !== undefined && fitsBeside(room, seats, id),
  );
  if (heir !== undefined && (isInPlay || !isRunning(table))) {
    return replacePlayer(room, number, place, { player: heir, ...(keptFor.length > 0 && { keptFor }) }, member);
  }
  if (!match) return withTable(room, number, { ...table, seats: seats.toSpliced(place, 1) });
  return withTable(room, number, {
    ...table,
    match: isInPlay ? await resign(match, place, turnOf(room, world)) : { ...match, request: undefined },
  });
}

/** Takes some of a member's players out of the room. */
export async function removePlayers(
  before: RoomState,
  member: string,
  ids: string[],
  world: World,
): Promise<RoomState> {
  let room = ids.reduce((each, id) => updatePlayer(each, id, { left: true }), before);
  for (const id of ids) {
    for (const [number, { seats }] of room.tables.entries()) {
      const place = seats.findIndex(({ player }) => player === id);
      if (place >= 0) room = await giveUpSeat(room, number, place, member, world);
    }
  }
  return room;
}

/** The people at a member's device. */
export const people: Handlers<'add-player' | 'remove-player' | 'rename'> = {
  'add-player': (room, sender, { name }) => addGuest(room, sender, name)[0],

  'remove-player'(room, sender, { player: id }, world) {
    if (memberOf(room, id) !== sender) {
      requireTrustedHost(room, sender);
      requireHostOver(room, sender, memberOf(room, id));
    }
    const player = requirePerson(room, id);
    if (!isGuest(player)) refuse('illegal', 'has-own-device');
    return removePlayers(room, player.member, [id], world);
  },

  rename(before, sender, { name: wanted, player = requireOwnPlayer(before, sender) }) {
    if (memberOf(before, player) !== sender) refuse('forbidden', 'not-your-guest');
    const name = unusedName(before, wanted, player);
    const room = findPlayer(before, player)?.guestOf === sender ? before : updateMember(before, sender, { name });
    return renameInScoreboard(updatePlayer(room, player, { name }), player, name);
  },
};

import { ownPlayer } from '../../../shared/protocol/seats.ts';
import { enter, forgetUnpaired, whyClosed } from '../../tournaments/entrants.ts';
import { entrantOf } from '../../tournaments/state.ts';
import { findPlayer } from '../model/players.ts';
import { fitsBeside } from '../model/seats.ts';
import type { RoomState, World } from '../model/state.ts';
import { hasEnded, requireTournament, withTournament } from './current.ts';
import { dropOut } from './forfeits.ts';

const isPresent = (room: RoomState, id: string) => findPlayer(room, id) !== undefined && !findPlayer(room, id)?.left;

/** The players whose devices say that they are somebody else. Pairing one would keep that from being confirmed. */
const askingIn = (room: RoomState) =>
  room.members.flatMap(({ id, claim }) => (claim?.asked && ownPlayer(room, id)?.id) ?? []);

/** As seats, since any two of them may come to share a table. */
export const fieldOf = (room: RoomState) => requireTournament(room).entrants.filter(({ left }) => !left);

/** Brings the entrants into line with the room's players: who has a new name, who has come, and who has gone. */
export async function followPlayers(before: RoomState, changed: RoomState, world: World): Promise<RoomState> {
  let room = withTournament(changed, (tournament) => {
    const entrants = tournament.entrants.map((entrant) => {
      const name = findPlayer(changed, entrant.player)?.name ?? entrant.name;
      return name === entrant.name ? entrant : { ...entrant, name };
    });
    return entrants.every((entrant, at) => entrant === tournament.entrants[at])
      ? tournament
      : { ...tournament, entrants };
  });
  const [wereAsking, asking] = [askingIn(before), askingIn(changed)];
  for (const { id, name, bot, left } of changed.players) {
    const isDenied = wereAsking.includes(id) && !asking.includes(id) && !entrantOf(requireTournament(room), id);
    if (bot || left || (isPresent(before, id) && !isDenied) || whyClosed(requireTournament(room))) continue;
    if (fitsBeside(room, fieldOf(room), id)) room = withTournament(room, (tournament) => enter(tournament, id, name));
  }
  for (const { player } of fieldOf(room)) {
    if (isPresent(room, player) && (!asking.includes(player) || wereAsking.includes(player))) continue;
    room = withTournament(room, (tournament) => forgetUnpaired(tournament, player));
  }
  for (const { player } of fieldOf(room)) {
    if (!isPresent(room, player) && !hasEnded(requireTournament(room))) room = await dropOut(room, player, world);
  }
  return room;
}

import type { OpenedEntry } from '../../shared/protocol/history.ts';
import type { Room } from '../../shared/protocol/room.ts';

/** The room as it stood when an entry's match ended, which is what a game's screens draw. Nobody in it is offline. */
export function pastRoom(today: Room, { game, players, match, view }: OpenedEntry): Room {
  return {
    ...today,
    game,
    options: {},
    queue: [],
    members: players.map(({ player, name }) => ({ id: player, name, online: true })),
    players: players.map(({ player, name, bot }) => ({ id: player, name, bot })),
    seats: players.map(({ player, bot }) => (bot ? { player, bot } : { player, member: player })),
    match: match && view !== undefined ? { ...match, view } : null,
  };
}

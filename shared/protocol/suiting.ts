import type { Room } from './room.ts';
import type { Catalogue, Manifest } from '../games/catalogue.ts';

/** How many could sit down to a game now. In a game with secrets, people who share a device count as one. */
function peopleFor({ open }: Manifest, { members, players }: Pick<Room, 'members' | 'players'>): number {
  const isOnline = (id: string | undefined) => members.some((member) => member.id === id && member.online);
  const here = players.filter(({ member, left }) => !left && isOnline(member));
  return open ? here.length : new Set(here.map(({ member }) => member)).size;
}

/** The games that suit the number present, and then the others, the nearest fit first. */
export function bySuiting<Game extends Manifest>(catalogue: Catalogue<Game>, room: Pick<Room, 'members' | 'players'>) {
  return [...catalogue.values()]
    .map((game) => {
      const people = peopleFor(game, room);
      return { game, missing: Math.max(game.seats.min - people, 0), leftOut: Math.max(people - game.seats.max, 0) };
    })
    .sort((one, other) => one.missing + one.leftOut - (other.missing + other.leftOut));
}

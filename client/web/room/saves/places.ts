import { placePlayers } from '../../../../shared/protocol/places.ts';
import type { Player, Room } from '../../../../shared/protocol/room.ts';
import type { Save } from '../../network/save.ts';
import { queueOf } from '../people.ts';
import { shownBotName } from '../../language/shown-names.ts';

export interface Places {
  /** Everyone who could play. The file's bots fill the empty seats, and are not in the room yet. */
  candidates: Player[];
  /** Who takes each of the file's seats. */
  order: Player[];
  /** Everyone seated plays on under their own name, so there is nothing to ask. */
  isObvious: boolean;
}

/** How `save` could be played in this room; nothing if the room has another game or too few people. */
export function proposePlaces({ game, seats, players: saved }: Save, room: Room): Places | undefined {
  const present = room.seats.flatMap(({ player }) => room.players.filter(({ id, left }) => id === player && !left));
  const bots = (saved ?? []).flatMap((place, seat) =>
    'bot' in place ? [{ id: `saved-${seat}`, name: shownBotName(place.bot), bot: place.bot }] : [],
  );
  const seated = [...present, ...bots.slice(Math.max(0, bots.length - (seats - present.length)))];
  const waiting = queueOf(room);
  const candidates = [...seated, ...waiting];
  if (game !== room.game || candidates.length < seats) return undefined;

  const placed = placePlayers(saved, { seated, waiting, bots: true });
  const order = [...new Set([...placed, ...candidates])].slice(0, seats);
  const isOwnPlace = ({ name, bot }: Player, seat: number) => {
    const place = saved?.[seat];
    return !place || ('bot' in place ? !!bot : place.name === name);
  };
  const isEveryone = seated.length === seats && seated.every((player) => order.includes(player));
  return { candidates, order, isObvious: isEveryone && order.every(isOwnPlace) };
}

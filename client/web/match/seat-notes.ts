import { plural, t } from '@lingui/core/macro';
import type { Match, Room } from '../../../shared/protocol/room.ts';
import { isAway } from '../ui/avatar.tsx';

/** What the others at the table should know of a seat, in a word or two each. */
export function seatNotes(room: Room, { resigned, hints }: Match, seat: number): string[] {
  const hasLeft = 'left' in (room.seats[seat] ?? {});
  const hintsTaken = hints?.[seat];
  return [
    resigned?.includes(seat) && t({ message: 'resigned', comment: 'Under a player’s name.' }),
    isAway(room, seat) && (hasLeft ? t({ message: 'left', context: 'has left the room' }) : t`offline`),
    hintsTaken && plural(hintsTaken, { one: '# hint', other: '# hints' }),
  ].filter((note) => typeof note === 'string');
}

import { t } from '@lingui/core/macro';
import type { Member, Player, Room } from '../../../shared/protocol/room.ts';
import { isGuest, isSittingOut } from '../../../shared/protocol/seats.ts';
import { isolate } from '../ui/name.tsx';
import { needsOwnDevice } from './challengers.ts';
import { isOnline } from './people.ts';

function deviceNote({ members }: Room, me: string, member: string | undefined) {
  const holder = members.find(({ id }) => id === member);
  return holder && (holder.id === me ? t`this device` : t`on ${{ name: isolate(holder.name) }}’s device`);
}

/** Who a player is to `me` and to the room, in a word or two each. */
export function playerNotes(room: Room, me: string, player: Player) {
  const { member, bot, left } = player;
  const self = isGuest(player) ? undefined : member;
  if (left) return [t({ message: 'left', context: 'has left the room' })];
  return [
    !bot && !isOnline(room, member) && t`offline`,
    self === me && t({ message: 'you', comment: 'Under the reader’s own name.' }),
    isGuest(player) && deviceNote(room, me, member),
    self === (room.owner ?? room.host) && t`host`,
    self === room.host && room.owner !== undefined && t`standing in as host`,
    isSittingOut(room, player) && t`sitting out`,
    needsOwnDevice(room, player) && t`needs their own device for this game`,
  ];
}

export const tvNotes = (room: Room, me: string, { online, openedBy }: Member) => [
  !online && t`offline`,
  deviceNote(room, me, openedBy),
];

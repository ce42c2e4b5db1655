import { latestPast } from '../../server/rooms/model/past.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { hasSecrets } from '../../server/rooms/model/tables.ts';
import { limits } from '../../shared/limits.ts';

/** Every person with the member that they are on, in the room or among those who have made way. */
const placesOf = (room: RoomState) =>
  [...room.players, ...latestPast(room, limits.pastMembers).flatMap(({ players }) => players)].filter(
    ({ bot, left }) => !bot && !left,
  );

const isDistinct = (list: unknown[]) => new Set(list).size === list.length;

export function checkDevices(
  room: RoomState,
  before: RoomState | undefined,
  require: (holds: boolean, rule: string) => void,
): void {
  const people = placesOf(room);
  const past = latestPast(room, limits.pastMembers);
  require(isDistinct(people.map(({ id }) => id)), 'a player is never on two members');
  require(isDistinct(
    [...room.members, ...past.map(({ member }) => member)].map(({ id }) => id),
  ), 'a member is here or past');
  if (!before) return;

  const moved = placesOf(before).filter(({ id, member }) =>
    people.some((now) => now.id === id && now.member !== member),
  );
  // Someone who has left goes back to an earlier device only once they have no seat, and so no secrets.
  const isBackWithoutSeat = ({ id, formerMembers = [] }: (typeof moved)[number]) =>
    people.some((now) => now.id === id && formerMembers.includes(now.member!)) &&
    room.tables.every(({ seats }) => seats.every(({ player }) => player !== id));
  for (const { id, formerMembers = [] } of before.players) {
    const hasOldDevice = formerMembers.some((former) => room.members.some((member) => member.id === former));
    const isKept = [...room.players, ...people].some((player) => player.id === id);
    require(!hasOldDevice || isKept, 'a player outlasts the device that they moved to');
  }
  if (!moved.every(isBackWithoutSeat)) {
    require(!before.tables.some((table) => hasSecrets(before, table)), 'no player changes devices during secrets');
  }
  const { member: confirmer, notice } = (room.chat !== before.chat && room.chat.at(-1)) || {};
  if (notice?.type === 'player-moved') {
    const isStranger = before.members.some(({ id, stranger }) => id === confirmer && stranger && id !== before.owner);
    require(!isStranger, "no stranger confirms That's me");
  }
  for (const { member, players } of room.past === before.past ? [] : past) {
    const isPlaying = players.some(({ id }) =>
      room.tables.some(
        ({ seats, match }) => match && !match.facts.outcome && seats.some(({ player }) => player === id),
      ),
    );
    require(member.id !== room.owner && !isPlaying, 'neither the host nor anyone in a running match makes way');
  }
}

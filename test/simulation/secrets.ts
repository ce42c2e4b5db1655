import { idsIn } from '../../server/engine/attachments.ts';
import type { RoomService } from '../../server/rooms/service.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { seatsOf } from '../../shared/protocol/seats.ts';
import { secretsIn } from '../support/plugins.ts';
import type { World } from './world.ts';

/** Goes by the text that is sent, and so trusts nothing of how views are made. */
export function checkSecrets(world: World, member: string, shown: Pick<Room, 'seats' | 'match'>): void {
  const own = seatsOf(shown.seats, member);
  const seen = secretsIn(shown);
  world.require(
    Boolean(shown.match?.outcome) || (seen.length <= 1 && seen.every((seat) => own.includes(seat))),
    () => `${member} was shown another's secret in ${JSON.stringify(shown)}`,
  );
}

/** An attachment that a member is shown is stored, unless the room has moved on meanwhile. */
export async function fetchShown(
  world: World,
  service: RoomService,
  who: Membership,
  room: Room,
  seqNow: () => number,
) {
  // A loaded match has the ids alone, and it is over, since only then can it be saved.
  const [id] = room.match?.outcome ? [] : idsIn(room.match?.view);
  if (!id) return;
  await service.attachment(who.code, who.token, id).catch((error: { code?: string }) => {
    world.require(error.code === 'unavailable' || seqNow() > room.seq, () => `${id} could not be fetched: ${error}`);
  });
}

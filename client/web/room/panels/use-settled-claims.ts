import { useEffect } from 'preact/hooks';
import { claimOf } from '../../../../shared/protocol/claims.ts';
import type { Member } from '../../../../shared/protocol/room.ts';
import { forget, keptMemberships } from '../../device/memberships.ts';
import { sendAs } from '../../network/send-as.ts';
import { playersAt } from '../people.ts';
import { useRoom, type RoomView } from '../room-context.ts';

/** It has nobody, or only the player whom its claim would have replaced, who has no game to lose. */
function isOnlyAsking({ room, isRunning, tournament }: RoomView, { id, claim }: Member): boolean {
  const { length } = playersAt(room, id);
  return length === 0 || (length === 1 && !claim?.beside && !isRunning && !tournament.value);
}

async function dropClaim(view: RoomView, asker: Member): Promise<void> {
  const { membership } = keptMemberships().find((kept) => kept.membership.member === asker.id) ?? {};
  if (!membership) return;
  if (!isOnlyAsking(view, asker))
    return sendAs(membership, [{ type: 'answer-claim', member: asker.id, accept: false }]);
  await sendAs(membership, [{ type: 'leave' }]);
  forget(membership);
}

/**
 * A device may say "That's me" and then get its player by a link, as a host must. This drops the question, which would
 * otherwise be put to the others each time that the player went offline.
 */
export function useSettledClaims(): void {
  const view = useRoom();
  const { room, me } = view;
  const askers = room.members.filter((member) => member.claim?.asked && claimOf(room, member)?.from === me.id);
  useEffect(() => {
    // After a failure, the next visit tries again.
    for (const asker of askers) dropClaim(view, asker).catch(() => undefined);
  }, [askers.length]);
}

import { t } from '@lingui/core/macro';
import type { Player } from '../../../shared/protocol/room.ts';
import { isSittingOut } from '../../../shared/protocol/seats.ts';
import { Button } from '../ui/button.tsx';
import { useRoom } from './room-context.ts';

/** For someone in the queue. A tournament has its own. */
export function SitOutButton({ player, look }: { player: Player; look?: string }) {
  const { room, send } = useRoom();
  const isOut = isSittingOut(room, player);
  return (
    <Button
      label={isOut ? t`Wait for a turn` : t({ message: 'Sit out', context: 'be passed over in the queue' })}
      icon={look === undefined ? undefined : isOut ? 'play' : 'stop'}
      look={look}
      onClick={() => send({ type: 'sit-out', player: player.id, out: !isOut })}
    />
  );
}

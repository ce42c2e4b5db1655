import { t } from '@lingui/core/macro';
import type { Match } from '../../../shared/protocol/room.ts';
import { screenOf } from '../games/index.ts';
import { isAway } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { keptSeat, ReclaimButton } from './reclaim-button.tsx';
import { isMyTurn, useRoom } from './room-context.ts';
import { Countdown } from '../match/countdown.tsx';
import { seatToMove, wordTurn } from '../match/wording.ts';
import { Words } from '../ui/name.tsx';

export function TurnStatus({ match }: { match: Match }) {
  const view = useRoom();
  const { room, me, mySeats, isHost, tournament, show } = view;
  const seat = seatToMove(match, mySeats);
  const isKept = keptSeat(view) >= 0;
  return (
    <div class="turn-status">
      <p class={`turn ${isMyTurn(view) && !match.waitingHidden ? 'mine' : ''}`}>
        <Words>{screenOf(room.game)?.status?.(room, match) ?? wordTurn(room, match, mySeats)}</Words>
        {match.deadline && !match.clock && (
          <Countdown timer={match} serverTime={view.serverTime} isMine={isMyTurn(view)} />
        )}
      </p>
      {mySeats.length === 0 && !me.tv && !isKept && (
        <span class="tag">{t({ message: 'Watching', context: 'what the reader is doing' })}</span>
      )}
      <ReclaimButton />
      {isHost && !tournament.value && seat !== undefined && isAway(room, seat) && (
        <Button
          label={t({ message: 'Replace', comment: 'Gives an absent player’s seat to somebody else.' })}
          onClick={() => show({ name: 'hand-over', seat })}
        />
      )}
    </div>
  );
}

import { t } from '@lingui/core/macro';
import type { Player } from '../../../../shared/protocol/room.ts';
import { ownPlayer } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { Notes } from '../../ui/notes.tsx';
import { challengers, needsOwnDevice } from '../challengers.ts';
import { queueOf } from '../people.ts';
import { playerNotes, tvNotes } from '../person-notes.ts';
import { useRoom } from '../room-context.ts';

/** The queue, next in first, and then the TVs. */
export function Watchers({ hasRoom }: { hasRoom: boolean }) {
  const { room, me, isHost, send } = useRoom();
  const queue = queueOf(room);
  const tvs = room.members.filter(({ tv }) => tv);
  const next = room.settings.winnerStays && challengers(room)[0];
  const canSit = (player: Player) => hasRoom && !needsOwnDevice(room, player);
  if (queue.length + tvs.length === 0) return null;
  return (
    <>
      <h3>{t`Watching`}</h3>
      <ol class="people" aria-label={t`Watching`}>
        {queue.map((player) => (
          <li key={player.id} class="person">
            <Icon name="people" />
            <div class="grow">
              <Name>{player.name}</Name>
              <Notes notes={[...playerNotes(room, me.id, player), player === next && t`next to play`]} />
            </div>
            {canSit(player) && (isHost || player.member === me.id) && (
              <Button
                label={player === ownPlayer(room, me.id) ? t`Take a seat` : t`Give a seat`}
                onClick={() => send({ type: 'take-seat', player: player.id })}
              />
            )}
          </li>
        ))}
        {tvs.map((tv) => (
          <li key={tv.id} class="person">
            <Icon name="tv" />
            <div class="grow">
              <Name>{tv.name}</Name>
              <Notes notes={tvNotes(room, me.id, tv)} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

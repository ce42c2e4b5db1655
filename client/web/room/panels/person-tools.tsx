import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import type { Player } from '../../../../shared/protocol/room.ts';
import { isGuest, isSittingOut, seatsOf } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { listNames, Sentence } from '../../ui/name.tsx';
import { hasSayOver } from '../people.ts';
import { useRoom } from '../room-context.ts';
import { PlayerLine, TvLine } from './people.tsx';
import { TournamentWarning } from './tournament-warning.tsx';

function useAct() {
  const { send, show } = useRoom();
  return (intent: IntentBody) => send(intent).then((done) => done && show({ name: 'people' }));
}

/** For someone in the queue. A tournament has its own. */
function SitOutButton({ player }: { player: Player }) {
  const { room, send } = useRoom();
  const isOut = isSittingOut(room, player);
  return (
    <Button
      label={isOut ? t`Wait for a turn` : t({ message: 'Sit out', context: 'be passed over in the queue' })}
      icon={isOut ? 'play' : 'stop'}
      look="quiet"
      onClick={() => send({ type: 'sit-out', player: player.id, out: !isOut })}
    />
  );
}

function ResignWarning() {
  const { isRunning, tournament } = useRoom();
  if (!isRunning || tournament.value) return null;
  return <p>{t`This resigns their seat. To keep it in play, hand it over first.`}</p>;
}

function RemoveMember({ id }: { id: string }) {
  const { room, send } = useRoom();
  const act = useAct();
  const remove = () => act({ type: 'remove-member', member: id });
  const lockAndRemove = async () => (await send({ type: 'configure', settings: { locked: true } })) && remove();
  const names = (people: { name: string }[]) => listNames(people.map(({ name }) => name));
  const along = [
    ...room.players.filter((player) => player.member === id && isGuest(player) && !player.left),
    ...room.members.filter(({ openedBy }) => openedBy === id),
  ];
  const remaining = room.members.filter((each) => each.tv && each.id !== id && each.openedBy !== id);
  return (
    <>
      <p>{t`They lose their place at once. Unless the room is locked, its code still lets them in again.`}</p>
      {seatsOf(room.seats, id).length > 0 && <ResignWarning />}
      <TournamentWarning leaving={{ member: id }} />
      {along.length > 0 && (
        <p>
          <Sentence>{t`Going with them: ${{ names: names(along) }}.`}</Sentence>
        </p>
      )}
      {remaining.length > 0 && (
        <p>
          <Sentence>{t`Still showing the game and the chat: ${{ names: names(remaining) }}. Remove any TV that you do not know.`}</Sentence>
        </p>
      )}
      <Button label={t`Remove`} look="primary" onClick={remove} />
      {!room.settings.locked && <Button label={t`Remove and lock the room`} icon="lock" onClick={lockAndRemove} />}
    </>
  );
}

function RemoveGuest({ id }: { id: string }) {
  const { room } = useRoom();
  const act = useAct();
  return (
    <>
      <p>{t`They lose their place at once.`}</p>
      {room.seats.some(({ player }) => player === id) && <ResignWarning />}
      <TournamentWarning leaving={{ player: id }} />
      <Button label={t`Remove`} look="primary" onClick={() => act({ type: 'remove-player', player: id })} />
    </>
  );
}

/** What this member may do about a player or a TV. */
export function PersonTools({ id }: { id: string }) {
  const { room, me, isHost, isRunning, tournament, show } = useRoom();
  const act = useAct();
  const [isRemoving, setRemoving] = useState(false);
  const player = room.players.find((each) => each.id === id && !each.left);
  const member =
    player && isGuest(player) ? undefined : room.members.find((each) => each.id === (player?.member ?? id));
  const line = player ? <PlayerLine player={player} /> : member && <TvLine tv={member} />;
  if (!line) return <p>{t`They are no longer in the room.`}</p>;

  const seat = room.seats.findIndex((each) => each.player === id);
  const canHandOver = isHost && !tournament.value && seat >= 0 && !(isRunning && room.match?.resigned?.includes(seat));
  const isHere = player?.member === me.id;
  const canSitOut = !!player && (isHere || isHost) && !tournament.value && room.queue.includes(id);
  const hasSay = member?.id !== me.id && hasSayOver(room, me.id, player?.member ?? id);
  const isOthersDevice = hasSay && !!player && !!member;
  const tool = (label: string, icon: IconName, onClick: () => unknown, look = 'quiet') => (
    <Button label={label} icon={icon} look={look} onClick={onClick} />
  );
  const removal = member ? <RemoveMember id={member.id} /> : <RemoveGuest id={id} />;

  return (
    <>
      <ul class="people">{line}</ul>
      {isRemoving ? (
        removal
      ) : (
        <div class="menu-list">
          {isHere && tool(t`Change name`, 'pencil', () => show({ name: 'rename', player: id }))}
          {canSitOut && <SitOutButton player={player} />}
          {canHandOver && tool(t`Hand over the seat`, 'shuffle', () => show({ name: 'hand-over', seat }))}
          {isOthersDevice &&
            tool(room.owner ? t`Let them stand in as host` : t`Make host`, 'crown', () =>
              act({ type: 'pass-host', member: member.id }),
            )}
          {(hasSay || (isHere && !member)) &&
            tool(t`Remove from the room`, 'leave', () => setRemoving(true), 'quiet danger')}
        </div>
      )}
      <Button label={t`Back`} takesFocus onClick={() => show({ name: 'people' })} />
    </>
  );
}

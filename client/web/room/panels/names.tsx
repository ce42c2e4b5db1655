import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { Absent } from '../../../../shared/protocol/routes.ts';
import { ownPlayer, playerName as nameOf } from '../../../../shared/protocol/seats.ts';
import { playerName } from '../../device/preferences.ts';
import { manifestOf } from '../../language/games.ts';
import { api } from '../../network/server.ts';
import { AbsentNames } from '../../ui/absent-names.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { useRoom } from '../room-context.ts';

export function AddPlayer() {
  const { room, mySeats, submit, show } = useRoom();
  const {
    seats: { max: maxSeats },
    open,
  } = manifestOf(room.game);
  const [absent, setAbsent] = useState<Absent[]>([]);
  // The view leaves out those who have made way. A new player can still be added if this fails.
  useEffect(
    () =>
      void api.preview(room.code).then(
        (preview) => setAbsent(preview.absent ?? []),
        () => undefined,
      ),
    [],
  );
  const sits = !room.match && room.seats.length < maxSeats && !(!open && mySeats.length > 0);
  return (
    <>
      <p class="soft">
        {t`They share this device with you, and take their own turns on it.`}{' '}
        {!sits && t`They join the queue for a seat.`}
      </p>
      <NameForm
        label={t`Their name`}
        action={t`Add player`}
        onName={(name) => submit({ type: sits ? 'add-seat' : 'add-player', name }).then(() => show())}
      />
      <AbsentNames
        question={t`Have they been here before, on another device? Tap their name to say “That’s me” for them.`}
        absent={absent}
        onPick={({ player }) => submit({ type: 'claim-player', player, beside: true }).then(() => show())}
      />
    </>
  );
}

export function Rename({ player }: { player: string }) {
  const { room, me, submit, show } = useRoom();
  const isMe = player === ownPlayer(room, me.id)?.id;

  async function rename(name: string) {
    await submit({ type: 'rename', name, player });
    if (isMe) playerName.value = name;
    show();
  }

  return (
    <NameForm
      label={isMe ? t`Your name` : t`Their name`}
      initial={nameOf(room, player)}
      action={t`Change name`}
      onName={rename}
    />
  );
}

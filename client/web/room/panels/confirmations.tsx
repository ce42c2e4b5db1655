import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { forget } from '../../device/memberships.ts';
import { deviceStorage } from '../../device/storage.ts';
import { seatsInPlay } from '../../match/my-seats.ts';
import { Button } from '../../ui/button.tsx';
import { isolate } from '../../ui/name.tsx';
import { downloadHistory } from '../downloads.ts';
import { useRoom } from '../room-context.ts';
import { TournamentWarning } from './tournament-warning.tsx';

function Confirmation({ warning, children }: { warning: string; children: ComponentChildren }) {
  const { show } = useRoom();
  return (
    <>
      <p>{warning}</p>
      {children}
      <Button label={t`Cancel`} takesFocus onClick={() => show()} />
    </>
  );
}

export function Resign() {
  const { room, mySeats, openDecision, send, show } = useRoom();
  const seats = seatsInPlay(room.match, mySeats);
  return (
    <Confirmation warning={t`You give up this match, and stay in the room for the next.`}>
      {seats.map((seat) => (
        <Button
          key={seat}
          label={mySeats.length > 1 ? t`Resign for ${{ name: isolate(seatName(room, seat)) }}` : t`Resign`}
          look="primary"
          onClick={() => send({ type: 'resign', decision: openDecision(), seat }).then((done) => done && show())}
        />
      ))}
    </Confirmation>
  );
}

export function EndMatch() {
  const { send, show } = useRoom();
  return (
    <Confirmation warning={t`Everyone goes back to the lobby, and the match is not scored.`}>
      <Button label={t`End match`} look="primary" onClick={() => send({ type: 'end-match' }).then(() => show())} />
    </Confirmation>
  );
}

export function DownloadInstead() {
  const { membership, show } = useRoom();
  return (
    <Confirmation
      warning={t`A save file cannot hold this game’s pictures. The history’s download has them, with everything else played here.`}
    >
      <Button
        label={t`Download everything`}
        icon="save"
        look="primary"
        onClick={() => downloadHistory(membership).then(() => show())}
      />
    </Confirmation>
  );
}

export function DeleteRoom() {
  const { membership, send } = useRoom();
  return (
    <Confirmation
      warning={t`Everyone is put out, and the room’s history, drawings and standings are deleted with it. This cannot be undone.`}
    >
      <Button label={t`Download everything first`} icon="save" onClick={() => downloadHistory(membership)} />
      <Button
        label={t`Delete the room for good`}
        icon="bin"
        look="danger"
        onClick={() => send({ type: 'delete-room' })}
      />
    </Confirmation>
  );
}

export function Leave() {
  const { membership, mySeats, isRunning, send, navigation } = useRoom();

  async function leave() {
    if (!(await send({ type: 'leave' }))) return;
    forget(membership);
    navigation.leave();
  }

  const loss =
    isRunning && mySeats.length > 0 ? t`You resign this match and give up your place.` : t`You give up your place.`;
  const keeping = deviceStorage.isLasting()
    ? t`To keep it for later, just close the page.`
    : t`To keep it for later, leave this tab open.`;
  return (
    <Confirmation warning={`${loss} ${keeping}`}>
      <TournamentWarning leaving={{ member: membership.member }} />
      <Button label={t`Leave room`} look="primary" onClick={leave} />
    </Confirmation>
  );
}

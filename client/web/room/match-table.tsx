import { useSignal } from '@preact/signals';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Match } from '../../../shared/protocol/room.ts';
import { hintsAllowed } from '../../../shared/protocol/seats.ts';
import { playSound } from '../device/sounds.ts';
import { webGame } from '../games/index.ts';
import type { Timing } from '../match/clock.tsx';
import { TableContext } from '../match/table-context.ts';
import { Loaded, onDemand } from '../ui/on-demand.tsx';
import { api } from '../network/server.ts';
import { useRoom, type RoomView } from './room-context.ts';
import { useHeldMove } from './use-held-move.ts';

const confirming = onDemand(() => import('./confirm-move.tsx'), 'panels');

function timingOf({ latestRoom, serverTime }: RoomView): Timing | undefined {
  const { clock, clocks, deadline, runsFrom, waiting } = latestRoom()?.match ?? {};
  return clock && clocks && { control: clock, clocks, deadline, runsFrom, mover: waiting?.[0]?.seat, serverTime };
}

function allowancesIn({ room, tournament: { value: tournament } }: RoomView) {
  if (!tournament) return { hints: hintsAllowed(room), takebacks: true };
  return { hints: room.settings.hints, takebacks: tournament.takebacks };
}

export function MatchTable({ match }: { match: Match }) {
  const view = useRoom();
  const { room, playing, played, seatingAt, me, mySeats, isHost, send, submit, membership } = view;
  const isSending = useSignal(false);
  const tv = !!me.tv;

  async function sendAlone(intent: IntentBody): Promise<boolean> {
    if (isSending.value) return false;
    isSending.value = true;
    return send(intent).finally(() => (isSending.value = false));
  }

  const [held, sendOnceConfirmed] = useHeldMove(room, match, sendAlone);
  const attachment = (id: string) => api.attachment(membership, id);
  const locked = tv || isSending.value || !!playing;
  const props = {
    room,
    match,
    playing,
    played,
    seatingAt,
    mySeats,
    locked,
    timing: timingOf(view),
    serverTime: view.serverTime,
    allows: allowancesIn(view),
    isHost,
    tv,
    api,
    held: held?.intent.move,
    send: sendOnceConfirmed,
    submit,
    attachment,
    sound: playSound,
  };
  return (
    <>
      <main class="table" tabIndex={-1}>
        <TableContext.Provider value={props}>
          <Loaded code={webGame(room.game).code}>{({ screen }) => <screen.Table {...props} />}</Loaded>
        </TableContext.Provider>
      </main>
      {held && <Loaded code={confirming}>{({ ConfirmMove }) => <ConfirmMove held={held} />}</Loaded>}
    </>
  );
}

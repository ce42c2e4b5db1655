import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { holderOf } from '../../../../shared/protocol/seats.ts';
import { notifying, wasOfferedPush } from '../../device/preferences.ts';
import { needsHomeScreen } from '../../device/turn-alert.ts';
import { Button } from '../../ui/button.tsx';
import { showNews } from '../../ui/notices.tsx';
import { homeScreenAdvice, setNotifying } from '../notifying.ts';
import { isOnline } from '../people.ts';
import { isMyTurn, useRoom } from '../room-context.ts';
import './offer.css';

const LONG_WAIT_MS = 30_000;

/** Whether this player waits for someone who is away or slow, and so might well put the phone down. */
function useLongWait(): boolean {
  const view = useRoom();
  const { room, mySeats } = view;
  const awaited = room.match?.waiting.flatMap(({ seat }) => holderOf(room.seats[seat]) ?? []) ?? [];
  const decision = mySeats.length > 0 && awaited.length > 0 && !isMyTurn(view) ? room.match?.decision : undefined;
  const [slowDecision, setSlowDecision] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSlowDecision(decision), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, [decision]);
  return decision !== undefined && (decision === slowDecision || awaited.some((member) => !isOnline(room, member)));
}

function decline() {
  wasOfferedPush.value = true;
}

async function accept() {
  await setNotifying(true);
  if (notifying.value) showNews(t`Notifications are on. You can turn them off in Settings.`);
}

/** Made until it is answered, and never during the player's own turn. */
export function Offer() {
  const isDue = useLongWait() && !wasOfferedPush.value && !notifying.value;
  if (!isDue || (!needsHomeScreen && Notification.permission === 'denied')) return null;
  return (
    <aside class="push-offer" aria-label={t`Notifications`}>
      <p role="status">
        <b>{t`No need to wait here`}</b>
        {needsHomeScreen ? homeScreenAdvice() : t`Get a notification when it is your turn, even with this page closed.`}
      </p>
      <div>
        <Button label={needsHomeScreen ? t`Got it` : t`No thanks`} look="quiet" onClick={decline} />
        {!needsHomeScreen && <Button label={t`Notify me`} look="primary" onClick={accept} />}
      </div>
    </aside>
  );
}

import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { Refusal } from '../../../../shared/protocol/errors.ts';
import { hidesCode, notifying } from '../../device/preferences.ts';
import { canPush, clearTurnAlert, isPushed, mayNotify } from '../../device/turn-alert.ts';
import { showProblem } from '../../ui/notices.tsx';
import { messageOf } from '../../ui/problem.tsx';
import { useRoom } from '../room-context.ts';
import { Offer } from './offer.tsx';
import { subscribe, unsubscribe } from './subscription.ts';

/** One at a time, so that the last flip of the switch is the one that counts. */
let changing = Promise.resolve();

function explain(error: unknown): void {
  if (error instanceof Refusal) showProblem(messageOf(error));
  else showProblem(t`This browser’s push service did not answer. For now, notifications need this page open.`);
}

/** Keeps the server's subscription in step with the device's setting. */
function useSubscription(): void {
  const { membership } = useRoom();
  const isOn = mayNotify();
  const wasOff = useRef(false);
  useEffect(() => {
    if (!canPush) return;
    // The permission may have been taken away in the browser's settings.
    notifying.value = isPushed.value = isOn;
    const isAskedFor = isOn && wasOff.current;
    wasOff.current = !isOn;
    let isLatest = true;
    changing = changing
      .then(() => (isOn ? subscribe(membership) : unsubscribe(membership)))
      .catch((error: unknown) => {
        if (isLatest) isPushed.value = false;
        if (isAskedFor) explain(error);
      });
    return () => void (isLatest = isPushed.value = false);
  }, [isOn, hidesCode.value]);
}

/** A room's notification has done its job once the room is in view. */
function useClearing(): void {
  const { code } = useRoom().membership;
  useEffect(() => {
    const clear = () => void (document.hidden || clearTurnAlert(`room ${code}`));
    clear();
    addEventListener('visibilitychange', clear);
    return () => removeEventListener('visibilitychange', clear);
  }, []);
}

/** Tells the worker whom this page plays as, so that a tap on their notification brings it forward. */
function useBringingForward(): void {
  const { member } = useRoom().membership;
  useEffect(() => {
    if (!canPush) return;
    const tell = (note: { member: string | null }) =>
      void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(note));
    // Again as the page is hidden, since an upgrade may have replaced the worker.
    const announce = () => tell({ member });
    announce();
    addEventListener('visibilitychange', announce);
    return () => {
      removeEventListener('visibilitychange', announce);
      tell({ member: null });
    };
  }, []);
}

export function Push() {
  useSubscription();
  useClearing();
  useBringingForward();
  return <Offer />;
}

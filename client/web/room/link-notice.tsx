import { t } from '@lingui/core/macro';
import { useRoom } from './room-context.ts';
import './link-notice.css';

const sentences = {
  connecting: () => t`Connecting…`,
  reconnecting: () => t`Reconnecting…`,
  waiting: () => t`Waiting for the server…`,
};

export function LinkNotice() {
  const { link, needsSignIn } = useRoom();
  const { state, reason } = link.value;
  return (
    <div class="link-notice" role="status">
      {needsSignIn.value && (
        <button onClick={() => location.reload()}>
          <b>{t`Sign in again`}</b> {t`Your place is kept.`}
        </button>
      )}
      {state !== 'online' && !needsSignIn.value && (
        <p>
          <b>{sentences[state]()}</b> {reason ?? t`Your place is kept.`}
        </p>
      )}
    </div>
  );
}

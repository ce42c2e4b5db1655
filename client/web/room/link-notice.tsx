import { useRoom } from './room-context.ts';

const sentences = {
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  waiting: 'Waiting for the server…',
  online: '',
};

export function LinkNotice() {
  const { state, reason } = useRoom().link.value;
  return (
    <div class="link-notice" role="status">
      {sentences[state] && (
        <p>
          <b>{sentences[state]}</b> {reason ?? 'Your place is kept.'}
        </p>
      )}
    </div>
  );
}

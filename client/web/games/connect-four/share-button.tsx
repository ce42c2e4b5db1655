import { useState } from 'preact/hooks';
import { copyText } from '../../copy-text.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Icon } from '../../parts/icon.tsx';

export function ShareButton({ moves }: { moves: string }) {
  const [isOpen, setOpen] = useState(false);
  const [note, setNote] = useState('');
  const url = new URL(`review/connect-four/${moves}`, document.baseURI).href;

  async function copy() {
    setNote(
      (await copyText(url)) ? 'Link copied.' : 'This browser will not copy it. Select the link and copy it yourself.',
    );
  }

  // Closing the share sheet rejects too, and needs no answer.
  const share = () => navigator.share({ title: 'A game of Connect Four', url }).catch(() => undefined);

  function close() {
    setOpen(false);
    setNote('');
  }

  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="share" />
        Share
      </button>
      {isOpen && (
        <Dialog title="Share this review" onClose={close}>
          <p>The link holds only the moves: no names, and not your room’s code.</p>
          <input
            class="input"
            aria-label="Link"
            readOnly
            value={url}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <div class="row wrap">
            <button class="button primary" onClick={() => void copy()}>
              <Icon name="link" />
              Copy link
            </button>
            {'share' in navigator && (
              <button class="button" onClick={() => void share()}>
                <Icon name="share" />
                Send
              </button>
            )}
            <p aria-live="polite">{note}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

import { Button } from '../parts/button.tsx';
import { QrCode } from '../parts/qr-code.tsx';
import { copyLink } from '../room/copy-link.ts';

/** A link in every form that gets it to another device. */
export function SharedLink({ link, title }: { link: string; title: string }) {
  // Closing the share sheet rejects too, and needs no answer.
  const share = () => navigator.share({ title, url: link }).catch(() => undefined);
  return (
    <>
      <QrCode link={link} />
      <input
        class="input"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <Button label="Copy link" icon="link" look="primary grow" onClick={() => copyLink(link)} />
        {'share' in navigator && <Button label="Share" icon="share" look="grow" onClick={share} />}
      </div>
    </>
  );
}

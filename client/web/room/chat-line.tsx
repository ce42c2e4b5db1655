import { t } from '@lingui/core/macro';
import type { Chat, Notice } from '../../../shared/protocol/messages.ts';
import { shownText } from '../device/hidden-code.ts';
import { isolate, Name, Sentence } from '../ui/name.tsx';
import { ReactionArt } from '../ui/reaction-art.tsx';
import { useRoom } from './room-context.ts';
import './chat-line.css';

function wordNotice(notice: Notice, sender: string): string {
  const by = isolate(sender);
  switch (notice.type) {
    case 'pass-made':
      return t`${by} made a link for another device to carry on as ${{ name: isolate(notice.for) }}.`;
    case 'secrets-shown':
      return t`${{ name: isolate(notice.to) }} now has the seat of ${{ other: isolate(notice.of) }}, and sees its secrets.`;
    case 'player-moved':
      return t`${by} confirmed that ${{ name: isolate(notice.player) }} now plays on a new device.`;
    case 'player-returned':
      return t`${{ name: isolate(notice.player) }} is back on an earlier device.`;
    case 'game-fault':
      return t`This game has a fault in ${{ method: notice.method + '()' }}. The server’s log has the details for its author.`;
  }
}

export function ChatLine({ name, text, reaction, notice }: Chat) {
  const { code } = useRoom().room;
  if (notice)
    return (
      <p class="chat-line chat-notice">
        <Sentence>{wordNotice(notice, name)}</Sentence>
      </p>
    );
  return (
    <p class="chat-line">
      <Name>{name}</Name> {reaction ? <ReactionArt reaction={reaction} /> : <bdi>{shownText(text, code)}</bdi>}
    </p>
  );
}

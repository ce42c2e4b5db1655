import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { shownCode } from '../device/hidden-code.ts';
import { tabStorage } from '../device/storage.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { isolate, Name, Sentence } from '../ui/name.tsx';
import { ChatBubbles } from './chat-bubbles.tsx';
import { ResultBar } from './result-bar.tsx';
import { useRoom } from './room-context.ts';
import { TurnStatus } from './turn-status.tsx';
import { gameTitle } from '../language/game-title.ts';

/** How many of the messages to everyone, or of the private ones, are unread. The two are numbered apart. */
function useUnread(isOpen: boolean, isPrivate: boolean): number {
  const { chat, me } = useRoom();
  const key = `${isPrivate ? 'read-private' : 'read'}/${me.id}`;
  const [read, setRead] = useState(() => Number(tabStorage.read(key) ?? 0));
  const messages = chat.value.filter(({ channel }) => (channel !== undefined) === isPrivate);
  const last = messages.at(-1)?.n;
  useEffect(() => {
    if (!isOpen || !last) return;
    setRead(last);
    tabStorage.write(key, last);
  }, [isOpen, last]);
  return messages.filter(({ n, member, reaction }) => n > read && member !== me.id && !reaction).length;
}

function ChatButton({ isOpen }: { isOpen: boolean }) {
  const { show } = useRoom();
  const unread = useUnread(isOpen, false) + useUnread(isOpen, true);
  return (
    <Button
      label={unread ? plural(unread, { one: 'Chat, # unread', other: 'Chat, # unread' }) : t`Chat`}
      icon="chat"
      look={`quiet square ${unread ? 'dotted' : ''}`}
      onClick={() => show({ name: 'chat' })}
    />
  );
}

export function TopBar({ isChatOpen }: { isChatOpen: boolean }) {
  const { room, chat, show, navigation } = useRoom();
  const { match } = room;
  const hasChat = room.settings.chat || chat.value.some(({ notice }) => notice);
  return (
    <header class="top-bar">
      <a class="button quiet square" aria-label={t`Home`} title={t`Home`} {...navigation.home}>
        <Icon name="home" />
      </a>
      <h1 class={match?.outcome ? 'unseen' : 'room-title'}>
        <span>{gameTitle(room.game)}</span>{' '}
        {!match && room.settings.name && (
          <small class="soft">
            <Name>{room.settings.name}</Name>
          </small>
        )}
        {match && (
          <small class="soft">
            <Sentence>{t`Room ${{ code: isolate(shownCode(room.code)) }}`}</Sentence>
          </small>
        )}
      </h1>
      {match && (match.outcome ? <ResultBar match={match} /> : <TurnStatus match={match} />)}
      <div class="top-tools">
        {hasChat && <ChatButton isOpen={isChatOpen} />}
        <Button label={t`Menu`} icon="menu" look="quiet square" onClick={() => show({ name: 'menu' })} />
      </div>
      <ChatBubbles hidden={isChatOpen} />
    </header>
  );
}

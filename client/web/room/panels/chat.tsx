import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { channelsIn, ROOM_CHANNEL } from '../../../../shared/protocol/channels.ts';
import { reactionIds } from '../../../../shared/protocol/reactions.ts';
import { Icon } from '../../ui/icon.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { channelName } from '../channel-name.ts';
import { ChatLine } from '../chat-line.tsx';
import { ReactionArt } from '../../ui/reaction-art.tsx';
import { useRoom } from '../room-context.ts';
import './chat.css';

function History() {
  const { room, chat, me } = useRoom();
  return (
    <div class="chat-history" role="log" aria-label={t`Messages`} tabIndex={0}>
      <div class="stack">
        {chat.value.map((message) => (
          <div
            key={`${message.n} ${message.channel}`}
            class={message.notice ? 'notice' : message.member === me.id ? 'mine' : undefined}
          >
            <ChatLine {...message} />
            {message.channel !== undefined && (
              <small class="chat-channel soft">
                <Icon name="lock" /> {channelName(room.game, message.channel)}
              </small>
            )}
          </div>
        ))}
      </div>
      {chat.value.length === 0 && <p class="soft nothing-yet">{t`Nobody has said anything yet.`}</p>}
    </div>
  );
}

/** A private chat stays picked when it closes, or what is being typed for it would go to everyone. */
function useChannel(open: string[]) {
  const [picked, pick] = useState(ROOM_CHANNEL);
  const channel = picked === ROOM_CHANNEL && !open.includes(picked) ? (open[0] ?? picked) : picked;
  if (channel !== picked) pick(channel);
  return { channel, pick, offered: [...new Set([...open, channel])] };
}

export function ChatPanel() {
  const { room, chat, send, submit, show } = useRoom();
  const { problem, attempt } = useAttempt();
  const open = channelsIn(room);
  const { channel, pick, offered } = useChannel(open);
  const isPrivate = channel !== ROOM_CHANNEL;
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // On a phone the keyboard would cover the reactions.
    if (matchMedia('(pointer: fine)').matches) queueMicrotask(() => input.current?.focus());
  }, []);

  async function say(field: HTMLInputElement) {
    const text = field.value;
    if (!text.trim()) return;
    await submit({ type: 'chat', text, ...(isPrivate && { channel }) });
    // Whatever has been typed since then stays.
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
  }

  if (!room.settings.chat) {
    return (
      <>
        {chat.value.some(({ notice }) => notice) && <History />}
        <p>{t`The host has turned chat off.`}</p>
      </>
    );
  }
  return (
    <>
      <History />
      {offered.some((name) => name !== ROOM_CHANNEL) && (
        <div class="channels" role="group" aria-label={t`Who reads it`}>
          {offered.map((name) => (
            <button key={name} class="button" aria-pressed={name === channel} onClick={() => pick(name)}>
              {name !== ROOM_CHANNEL && <Icon name="lock" />} {channelName(room.game, name)}
            </button>
          ))}
        </div>
      )}
      {!open.includes(ROOM_CHANNEL) && <p class="soft">{t`The game does not let you talk to everyone just now.`}</p>}
      {!isPrivate && open.includes(ROOM_CHANNEL) && (
        <div class="reactions" role="group" aria-label={t`Reactions`}>
          {reactionIds.map((reaction) => (
            <button
              key={reaction}
              class="button quiet square"
              onClick={() => {
                show();
                void send({ type: 'react', reaction });
              }}
            >
              <ReactionArt reaction={reaction} />
            </button>
          ))}
        </div>
      )}
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          const field = input.current;
          if (field) attempt(() => say(field));
        }}
      >
        <input
          class="input"
          ref={input}
          aria-label={t`Message`}
          placeholder={t`Say something`}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
        />
        <button class="button primary square" aria-label={t`Send`}>
          <Icon name="next" />
        </button>
      </form>
      <Problem>{problem}</Problem>
    </>
  );
}

import { useEffect, useState } from 'preact/hooks';
import type { Chat } from '../../../shared/protocol/messages.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { useRoom } from './room-context.ts';

const line = onDemand(() => import('./chat-line.tsx'), 'panels');

const SHOWN_MS = 4000;
/** A TV has no chat to open, so it shows a message for as long as it takes to read. */
const TV_MS_PER_CHARACTER = 60;
const MOST_ON_A_TV = 2;

/** New messages, for a moment, over whatever is on the screen. */
export function ChatBubbles({ hidden }: { hidden: boolean }) {
  const { newChat, me } = useRoom();
  const [earlier] = useState(newChat.peek());
  const [bubbles, setBubbles] = useState<Chat[]>([]);
  const message = newChat.value;
  useEffect(() => {
    if (!message || message === earlier || hidden) return;
    setBubbles((shown) => [...shown, message].slice(me.tv ? -MOST_ON_A_TV : -1));
    const readingMs = me.tv ? message.text.length * TV_MS_PER_CHARACTER : 0;
    setTimeout(() => setBubbles((shown) => shown.filter((each) => each !== message)), SHOWN_MS + readingMs);
  }, [message]);
  return (
    <div class="bubbles" aria-live="polite">
      {!hidden && bubbles.map((bubble) => line.value && <line.value.ChatLine key={bubble.n} {...bubble} />)}
    </div>
  );
}

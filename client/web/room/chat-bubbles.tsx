import { useEffect, useState } from 'preact/hooks';
import type { Chat } from '../../../shared/messages.ts';
import { ChatLine } from './chat-line.tsx';
import { useRoom } from './room-context.ts';

const SHOWN_MS = 4000;
const MOST_SHOWN = 2;

/** New messages, for a moment, over whatever is on the screen. */
export function ChatBubbles({ hidden }: { hidden: boolean }) {
  const { newChat } = useRoom();
  const [bubbles, setBubbles] = useState<Chat[]>([]);
  const message = newChat.value;
  useEffect(() => {
    if (!message || hidden) return;
    setBubbles((shown) => [...shown, message].slice(-MOST_SHOWN));
    setTimeout(() => setBubbles((shown) => shown.filter((each) => each !== message)), SHOWN_MS);
  }, [message]);
  return (
    <div class="bubbles" aria-live="polite">
      {!hidden && bubbles.map((bubble) => <ChatLine key={bubble.n} {...bubble} />)}
    </div>
  );
}

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import type { TableProps } from './game-screen.ts';

/** Undo and Redo count every tap. Each is sent once the one before it shows, since it has to name the new decision. */
export function useRewinds({ match, mySeats, locked, playing, send }: TableProps<GameId>) {
  const [unanswered, setUnanswered] = useState<Direction[]>([]);
  const isSending = useRef(false);
  const isOffered = (type: Direction) => !match.request && !!match[type]?.some((seat) => mySeats.includes(seat));

  useLayoutEffect(() => {
    const [type] = unanswered;
    if (!type || locked || isSending.current) return;
    if (!isOffered(type)) return setUnanswered([]);
    isSending.current = true;
    void send({ type, decision: match.decision }).then((isDone) => {
      isSending.current = false;
      setUnanswered((taps) => (isDone ? taps.slice(1) : []));
    });
  });

  return {
    isOffered,
    /** The table is locked for something other than a takeback. */
    isLocked: locked && unanswered.length === 0 && playing?.type !== 'undo' && playing?.type !== 'redo',
    tap: (type: Direction) => setUnanswered((taps) => [...taps, type]),
  };
}

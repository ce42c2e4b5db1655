import { t } from '@lingui/core/macro';
import type { Ref } from 'preact';
import type { Room } from '../../../../shared/protocol/room.ts';
import { Avatar } from '../../ui/avatar.tsx';

export const tappingHand = (
  <svg class="art tp-hand" viewBox="0 0 32 32" stroke-width="1.8">
    <path d="M6 8 3 7m5-3L6 2m13 2 2-2m0 6 3-1" />
    <path
      d="M11 20V7c0-3 5-3 5 0v7q4-2 4 1 4-1 4 2 4-1 4 3c0 7-2 11-9 11S9 26 5 21c-2-4 3-5 6-1z"
      fill="var(--art-cream)"
    />
  </svg>
);

const crown = (
  <svg class="art tp-crown" viewBox="0 0 32 22" stroke-width="1.6">
    <path d="M5 20 2 5l8 6 6-9 6 9 8-6-3 15z" fill="var(--art-gold)" />
    <circle cx="16" cy="14" r="2.2" fill="var(--art-red)" />
  </svg>
);

interface Props {
  hub: Ref<HTMLDivElement>;
  room: Room;
  /** Whose turn it is, or the winner. */
  seat: number;
  /** A tap on the wheel spins it. */
  canSpin: boolean;
  hasWon: boolean;
}

/** The middle of the wheel says what to do without words: a hand means tap, and a face says whose turn it is. */
export function Hub({ hub, room, seat, canSpin, hasWon }: Props) {
  return (
    <div ref={hub} class={`tp-hub ${canSpin ? 'ready' : ''}`}>
      {canSpin ? tappingHand : <Avatar room={room} seat={seat} />}
      {canSpin && <span>{t({ message: 'Spin', comment: 'A short verb, on the hub of the wheel' })}</span>}
      {hasWon && crown}
    </div>
  );
}

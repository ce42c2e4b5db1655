import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { MessageDescriptor } from '@lingui/core';
import type { ComponentChildren } from 'preact';
import type { Reaction } from '../../../shared/protocol/reactions.ts';

const face = (colour: string) => <circle cx="20" cy="20" r="17" fill={`var(--art-${colour})`} />;

const pictures: Record<Reaction, [label: MessageDescriptor, picture: ComponentChildren]> = {
  clap: [
    msg({ message: 'Bravo', context: 'reaction' }),
    <>
      <path d="M14 21l13-11q4-1 3 3l3-1q4 1 1 4l3 1q1 2-2 5l-9 10z" fill="var(--art-pink)" />
      <path d="M5 27l2-14q3-3 5 1v5L23 8q4-1 3 3l3-1q4 1 1 4 4 1 1 5L19 35Q7 40 5 27z" fill="var(--art-cream)" />
      <path d="M26 11l-8 9M30 14l-8 10M11 3l1 4M18 2v4M4 6l3 3" />
    </>,
  ],
  laugh: [
    msg({ message: 'Ha ha', context: 'reaction' }),
    <>
      {face('gold')}
      <path d="M11 16q3-4 6 0M23 16q3-4 6 0" />
      <path d="M11 21h18a9 10 0 01-18 0z" fill="var(--art-cream)" />
    </>,
  ],
  wow: [
    msg({ message: 'Wow', context: 'reaction' }),
    <>
      {face('green')}
      <path d="M14 15v3M26 15v3M11 11l4-2M29 11l-4-2" />
      <ellipse cx="20" cy="27" rx="4" ry="5" fill="var(--art-ink)" />
    </>,
  ],
  heart: [
    msg({ message: 'Love it', context: 'reaction' }),
    <>
      <path d="M20 11C28-2 44 8 35 24q-5 8-15 13Q10 32 5 24C-4 8 12-2 20 11z" fill="var(--art-red)" />
      <path d="M8 16q0-5 5-5" stroke="var(--art-cream)" />
    </>,
  ],
  think: [
    msg({ message: 'Hmm', context: 'reaction' }),
    <>
      {face('blue')}
      <circle cx="26" cy="18" r="5.5" fill="var(--art-cream)" />
      <path d="M14 18v1M26 18v1M10 13l7 1M14 29l9-2M31 21v11" />
    </>,
  ],
  oops: [
    msg({ message: 'Oops', context: 'reaction' }),
    <>
      {face('pink')}
      <path d="M11 14l5 3-5 3M29 14l-5 3 5 3M12 28q2-4 4 0t4 0 4 0 4 0" />
    </>,
  ],
};

export function ReactionArt({ reaction }: { reaction: Reaction }) {
  const [label, picture] = pictures[reaction];
  return (
    <svg class="reaction art" viewBox="0 0 40 40" stroke-width="2" fill="none" role="img" aria-label={i18n._(label)}>
      {picture}
    </svg>
  );
}

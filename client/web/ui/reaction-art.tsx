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
      <path d="M20 2l5.5 11 12 2-8.5 8.5 2 12.5-11-6-11 6 2-12.5L2.5 15l12-2z" fill="var(--art-gold)" />
      <path d="M16.5 18v1M23.5 18v1M16.5 23q3.5 3.5 7 0" />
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

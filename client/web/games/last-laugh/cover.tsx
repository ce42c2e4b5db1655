import { t } from '@lingui/core/macro';

export const blurb = () => t`Write a funny answer, and let the room vote. Everyone plays at once.`;

/** A face in tears of laughter under a jester's cap, centred on 0 0. */
export function Jester() {
  return (
    <>
      <path d="M-24-16Q-30-36-44-26q6-24 36-8z" fill="var(--art-teal)" />
      <path d="M24-16Q30-36 44-26q-6-24-36-8z" fill="var(--art-teal)" />
      <path d="M-16-22Q-12-44 0-50q12 6 16 28z" fill="var(--art-red)" />
      <path d="M-48-23a4 4 0 108 0 4 4 0 10-8 0M40-23a4 4 0 108 0 4 4 0 10-8 0M-4-52a4 4 0 108 0 4 4 0 10-8 0" />
      <circle r="29" fill="var(--art-gold)" />
      <path d="M-17-11l10 4-10 4M17-11L7-7l10 4" fill="none" stroke-width="3" />
      <path d="M-17 4h34a17 18 0 01-34 0z" fill="var(--art-ink)" />
      <path d="M-9 19q9-9 18 0-9 6-18 0z" fill="var(--art-pink)" />
      <path d="M-22-3q-16 2-13 11 9 5 13-11zM22-3q16 2 13 11-9 5-13-11z" fill="var(--art-blue)" />
    </>
  );
}

export function Cover() {
  return (
    <svg class="art" viewBox="0 0 160 120" aria-hidden="true" fill="var(--art-cream)" stroke-width="2">
      <path d="M12 14h28q5 0 5 5v14q0 5-5 5l3 9-12-9H12q-5 0-5-5V19q0-5 5-5z" />
      <path d="M15 22h22M15 30h14" stroke-width="3" />
      <path d="M148 12h-28q-5 0-5 5v16q0 5 5 5l-3 9 12-9h19q5 0 5-5V17q0-5-5-5z" fill="var(--art-pink)" />
      <path d="M134 16l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1z" fill="var(--art-gold)" />
      <g transform="translate(80 77) rotate(-6)">
        <Jester />
      </g>
      <path d="M125 92l12 20 7-4-11-21z" fill="var(--art-plum)" />
      <circle cx="127" cy="86" r="9" />
      <path d="M121 85l9-5M124 91l10-6M30 80l-12-3M31 91l-13 3M37 101l-9 9" />
    </svg>
  );
}

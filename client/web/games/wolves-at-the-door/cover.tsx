import { t } from '@lingui/core/macro';

export const blurb = () => t`Some of you are secretly wolves. Talk, bluff and vote them out.`;

export function Cover() {
  return (
    <svg class="art" viewBox="0 0 160 120" aria-hidden="true" fill="var(--art-cream)" stroke-width="2">
      <path d="M36 108V52a44 44 0 0 1 88 0v56z" />
      <path d="M43 108V52a37 37 0 0 1 74 0v56z" fill="#3b2f5e" />
      <path d="M96 22a9 9 0 1 0 9 12 8 8 0 0 1-9-12z" fill="var(--art-gold)" stroke="none" />
      <path d="M66 108q2-16 8-24h32q8 8 9 24z" fill="#9298ad" />
      <path d="M68 60l1-26 15 15h12l15-15 1 26 7 16-9 1 2 7-22 13-22-13 2-7-9-1z" fill="#9298ad" />
      <path d="M79 82l11-13 11 13-11 14z" />
      <path d="M74 62l11 5q-9 6-11-5zm32 0l-11 5q9 6 11-5z" fill="var(--art-gold)" />
      <path d="M86 80h8l-4 5z" fill="var(--art-ink)" />
      <path d="M43 108V52q0-30 24-42v106z" fill="var(--art-red)" />
      <path d="M51 32v76m8-87v89" stroke-width="1.5" />
      <circle cx="61" cy="68" r="3.5" fill="var(--art-gold)" />
      <path d="M72 92q-13-3-13 3t13 4q-13-1-12 4t14 2z" fill="#9298ad" />
      <path d="M138 40v8m-7 6l7-6 7 6v16h-14z" fill="var(--art-gold)" />
      <path d="M124 40h14" />
    </svg>
  );
}

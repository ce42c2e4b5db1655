const eyes = <path d="M18 25v1M30 25v1" stroke-width="4" />;

/** Duckling, Kitten, Fox, Owl and the crowned machine that never errs. */
const faces = [
  <>
    <path d="M22 10q-4-7 2-4 6-4 3 4a17 17 0 11-5 0z" fill="var(--art-gold)" />
    <path d="M16 33q8-8 16 0-8 7-16 0z" fill="var(--art-red)" />
  </>,
  <>
    <path d="M8 20 9 5l10 7h10l10-7 1 15c8 30-40 30-32 0z" fill="var(--art-pink)" />
    <path d="M19 34q3 3 5-2 2 5 5 2M2 29l9 1m-8 6 8-2m35-5-9 1m8 6-8-2" />
  </>,
  <>
    <path d="M3 28q6 13 21 16 15-3 21-16z" fill="var(--art-cream)" />
    <path d="M3 28l5-9V4l11 9h10l11-9v15l5 9q-18 0-21 13Q21 28 3 28z" fill="#ec7c3c" />
    <path d="M24 40v1" stroke-width="6" />
  </>,
  <>
    <path d="M7 6l10 5h14l10-5c9 50-43 50-34 0z" fill="var(--art-wood)" />
    <path d="M24 21a8 8 0 100 8 8 8 0 100-8z" fill="var(--art-cream)" />
    <path d="M21 31l3-3 3 3-3 6z" fill="var(--art-gold)" />
  </>,
  <>
    <path d="M14 16 12 4l7 5 5-6 5 6 7-5-2 12zM3 25h42v9H3z" fill="var(--art-gold)" />
    <rect x="8" y="15" width="32" height="29" rx="8" fill="var(--art-blue)" />
    <rect x="13" y="20" width="22" height="11" rx="5" fill="var(--art-cream)" />
    <path d="M19 37q6 2 11-1" />
  </>,
];

export function Portrait({ rank }: { rank: number }) {
  return (
    <svg class="art" viewBox="0 0 48 48" fill="none" stroke-width="2" aria-hidden="true">
      {faces[rank]}
      {eyes}
    </svg>
  );
}

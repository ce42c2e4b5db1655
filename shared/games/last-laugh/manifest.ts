import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'last-laugh',
  title: /* i18n */ 'Last Laugh',
  seats: { min: 3, max: 30 },
  phrases: { maxLength: 120 },
  minutes: 8,
  order: 50,
} satisfies Manifest;

/** In characters as a reader counts them. */
export const ANSWER_LENGTH = 80;

import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'wolves-at-the-door',
  title: /* i18n */ 'Wolves at the Door',
  seats: { min: 5, max: 24 },
  minutes: 10,
  order: 60,
} satisfies Manifest;

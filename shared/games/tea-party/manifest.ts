import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'tea-party',
  title: /* i18n */ 'Tea Party',
  seats: { min: 1, max: 8 },
  open: true,
  minutes: 5,
  order: 20,
} satisfies Manifest;

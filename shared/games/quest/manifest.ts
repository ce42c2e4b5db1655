import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'quest',
  title: /* i18n */ 'The Quest for Chegg',
  seats: { min: 1, max: 64 },
  minutes: 5,
  open: true,
  cooperative: true,
  order: 30,
} satisfies Manifest;

import type { Manifest } from '../catalog.ts';

export const manifest = {
  id: 'quest',
  title: /* i18n */ 'The Quest for Chegg',
  seats: { min: 1, max: 8 },
  open: true,
  cooperative: true,
  order: 30,
} satisfies Manifest;

import type { Manifest } from '../catalog.ts';

export const manifest = {
  id: 'pass-the-picture',
  title: /* i18n */ 'Pass the Picture',
  seats: { min: 3, max: 12 },

  order: 40,
} satisfies Manifest;

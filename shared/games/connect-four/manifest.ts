import type { Manifest } from '../catalog.ts';

export const manifest = {
  id: 'connect-four',
  title: /* i18n */ 'Connect Four',
  seats: { min: 2, max: 2 },
  open: true,
  takebacks: true,
  clock: true,
  hints: true,
  order: 10,
} satisfies Manifest;

import { limits } from '../../limits.ts';
import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'pass-the-picture',
  title: /* i18n */ 'Pass the Picture',
  seats: { min: 3, max: 30 },
  phrases: { maxLength: limits.phraseLength },
  minutes: 15,
  order: 40,
} satisfies Manifest;

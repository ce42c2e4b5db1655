import type { Manifest } from '../catalogue.ts';

export const manifest = {
  id: 'connect-four',
  title: /* i18n */ 'Connect Four',
  seats: { min: 2, max: 2 },
  open: true,
  skill: true,
  // Each step is 400 × log10(p / (1 − p)), where p is the level's score against the one below in docs/performance.md.
  marks: [
    { bot: { kind: 'level', level: 1 }, rating: 600 },
    { bot: { kind: 'level', level: 2 }, rating: 1110 },
    { bot: { kind: 'level', level: 3 }, rating: 1430 },
    { bot: { kind: 'level', level: 4 }, rating: 1760 },
    { bot: { kind: 'perfect' }, rating: 2360 },
  ],
  takebacks: true,
  clock: true,
  hints: true,
  minutes: 5,
  order: 10,
} satisfies Manifest;

import type { View } from '../../../../shared/games/last-laugh/schemas.ts';
import { kitScreen } from '../../kit/built-in.ts';
import { blurb, Cover } from './cover.tsx';

export const game = {
  Cover,
  blurb,
  isShow: ({ phase }: View) => phase === 'voting' || phase === 'result',
  code: kitScreen('last-laugh', () => import('./screen.tsx')),
};

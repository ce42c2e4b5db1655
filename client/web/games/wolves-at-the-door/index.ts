import type { View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { kitScreen } from '../../kit/built-in.ts';
import type { WebGame } from '../../match/web-game.ts';
import { blurb, Cover } from './cover.tsx';

export const game: WebGame<'wolves-at-the-door'> = {
  Cover,
  blurb,
  bot: { kind: 'random' },
  isShow: ({ phase }: View) => phase === 'night' || phase === 'day',
  code: kitScreen('wolves-at-the-door', () => import('./screen.tsx')),
};
